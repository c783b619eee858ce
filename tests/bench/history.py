"""Start-up and statistics with a long history."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from common import GAME, Script, cpu_seconds, timed


def play_one(folder):
    """Wins an Expert game, with a pointer that wanders some 3,000 steps as a hand's would."""
    options = ["--level", "expert", "--seed", "1"]
    rows = json.loads(cpu_seconds([GAME, "generate", "--json", *options])[1])["rows"]
    with Script(*options, "--data-dir", folder) as script:
        left, top, width, _ = script.play("click left 15 8")["board_px"]
        side = width // 30
        for x, y in ((x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."):
            path = (
                f"wait 16\nmove px {left + x * side + step * side // 8} {top + y * side + step}" for step in range(7)
            )
            script.play(*path, f"click left {x} {y}")
        script.play("expect phase won")


def multiply(folder, count):
    """Copies the one game, with other times and boards."""
    with closing(sqlite3.connect(Path(folder, "games.sqlite"))) as database, database:
        (only,) = database.execute("SELECT id FROM games").fetchone()
        for table, key in [("games", "id"), ("boards", "game"), ("inputs", "game")]:
            changed = {key: "n + :only", "time_ms": "40000 + n * 7919 % 90000", "board_hash": "n * 2654435761"}
            changed |= {"key": "n"}
            columns = ", ".join(changed.get(row[1], row[1]) for row in database.execute(f"PRAGMA table_info({table})"))
            database.execute(
                f"""INSERT INTO {table}
                WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < :count)
                SELECT {columns} FROM copies, {table} WHERE {key} = :only""",
                {"only": only, "count": count},
            )


def start_up(folder):
    script = None

    def start():
        nonlocal script
        script = Script("--data-dir", folder)
        script.line([])

    seconds = timed(start)
    script.process.communicate()
    return seconds


def statistics(folder):
    with Script("--level", "expert", "--data-dir", folder) as script:
        script.play()
        return median(script.seconds("key S", "expect screen history", "key Escape") for _ in range(15))


def saving(folder):
    """Milliseconds a move with its saving, early and late in a game of 200,000 flags."""
    with Script("--level", "expert", "--seed", "1", "--data-dir", folder) as script:
        script.play("click left 15 8", "key shift+Left", "key shift+Left", "key shift+Up")
        times = [script.seconds(*["key F"] * 1000) for _ in range(201)]
    return median(times[1:6]), median(times[-5:])


def main():
    with tempfile.TemporaryDirectory() as root:
        empty, some, many = (f"{root}/{name}" for name in ("empty", "some", "many"))
        play_one(some)
        shutil.copytree(some, many)
        multiply(some, 10_000)
        multiply(many, 100_000)
        with Script("--level", "expert", "--data-dir", empty):
            pass
        starts = [(start_up(empty), start_up(many)) for _ in range(101)]
        none, full = (median(times) * 1000 for times in zip(*starts))
        print(f"start-up: no games {none:.1f} ms, 100,000 games {full:.1f} ms, {full / none - 1:+.0%}")
        small, large = statistics(some) * 1000, statistics(many) * 1000
        print(f"statistics: 10,000 games {small:.1f} ms, 100,000 games {large:.1f} ms, {large / small:.1f} times")
        print(f"{Path(many, 'games.sqlite').stat().st_size / 100_000:.0f} bytes a game")
        early, late = saving(f"{root}/flags")
        print(f"a saved move: {early:.2f} ms at move 2,000, {late:.2f} ms at 200,000, {late / early:.2f} times")


if __name__ == "__main__":
    main()
