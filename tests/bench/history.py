"""Start-up, the list and statistics with a long history, and importing."""

import json
import shutil
import sqlite3
import subprocess
import tempfile
import time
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
    """Copies the one game, with other times and boards.

    Every filter lets many pages through. With only one, a sort would show rows that are drawn already, and be quicker.
    """
    with closing(sqlite3.connect(Path(folder, "games.sqlite"))) as database, database:
        (only,) = database.execute("SELECT id FROM games").fetchone()
        for table, key in [("games", "id"), ("boards", "game"), ("inputs", "game")]:
            changed = {key: "n + :only", "time_ms": "40000 + n * 7919 % 90000", "board_hash": "n * 2654435761"}
            changed |= {"key": "n", "started_at": "started_at - 300000 * n", "no_flags": "n % 49 = 0"}
            changed |= {"ending": "iif(n % 3, 'lost', 'won')", "solved_bbbv": "iif(n % 3, n * 31 % bbbv, bbbv)"}
            changed |= {"began": "began - 300000000 * n", "ended": "ended - 300000000 * n"}
            changed |= {"outcome": "iif(n % 3, iif(5 * (n * 31 % bbbv) >= 4 * bbbv, 'near-miss', 'lost'), 'won')"}
            changed |= {
                "player": "iif(n % 50, '', 'Guest')",
                "format": "iif(n % 25, '', 'avf')",
                "zini": "90 + n % 47",
            }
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


def first_pages(folder):
    """Seconds to open the history, and to show the first page after each filter and sort."""
    sorts = ["date", "result", "time", "3bv", "speed", "efficiency", "zini", "clicks", "player", "source"]
    filters = {name: [f"press filter-{name}"] for name in ["wins", "near-misses", "no-flags"]}
    filters |= {menu: [f"press filter-{menu}", "press choice-2"] for menu in ["source", "player"]}
    times = {}
    Path(folder, "settings.toml").write_text("details = true")
    with Script("--level", "expert", "--data-dir", folder) as script:
        for _ in range(7):
            for name, steps in {"none": [], **filters}.items():
                times.setdefault("opening", []).append(script.seconds("key S"))
                script.play("press all-games")
                times.setdefault(name, []).append(script.seconds(*steps, "press sort-date"))
                for sort in sorts:
                    times.setdefault(f"{name} by {sort}", []).append(script.seconds(f"press sort-{sort}"))
                script.play("key Escape", "key Escape")
            script.play("key S", "press all-games")
            for tab in ["records", "progress"]:
                times.setdefault(tab, []).append(script.seconds(f"press tab-{tab}"))
            script.play("key Escape", "key Escape")
    return {name: median(runs) for name, runs in times.items()}


def stats(folder):
    return timed(lambda: cpu_seconds([GAME, "stats", "--json", "--data-dir", folder]))


def winning_click(folder, seed):
    """Seconds for the click that wins, with its storing, its records and its rank."""
    options = ["--level", "expert", "--seed", str(seed)]
    rows = json.loads(cpu_seconds([GAME, "generate", "--json", *options])[1])["rows"]
    with Script(*options, "--data-dir", folder) as script:
        state = script.play("click left 15 8", "wait 60000")
        for x, y in ((x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."):
            if state["rows"][y][x] == "H":
                seconds, state = script.seconds(f"click left {x} {y}"), script.play()
    return seconds


def importing(root, source, count):
    """Seconds to import so many copies of one export, each with its own time."""
    game = subprocess.run([GAME, "export", "--data-dir", source, "--last", "-"], capture_output=True, check=True).stdout
    folder = Path(root, f"replays-{count}")
    folder.mkdir()
    for number in range(count):
        # A pause, before the last of the six-byte events and the three bytes that end the file.
        Path(folder, f"{number}.evf").write_bytes(game[:-15] + b"\xff" + number.to_bytes(2, "big") + game[-15:])
    command = [GAME, "import", "--json", "--data-dir", f"{folder}-library", folder]
    start = time.perf_counter()
    assert json.loads(cpu_seconds(command)[1])["added"] == count
    return time.perf_counter() - start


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
        few, lots = importing(root, some, 500), importing(root, some, 5000)
        print(f"importing: 500 replays {few:.2f} s, 5,000 replays {lots:.2f} s, {lots / few:.1f} times")
        shutil.copytree(some, many)
        multiply(some, 10_000)
        multiply(many, 100_000)
        with Script("--level", "expert", "--data-dir", empty):
            pass
        starts = [(start_up(empty), start_up(many)) for _ in range(101)]
        none, full = (median(times) * 1000 for times in zip(*starts))
        print(f"start-up: no games {none:.1f} ms, 100,000 games {full:.1f} ms, {full / none - 1:+.0%}")
        # The copies came in behind the game's back, so they have no tallies yet.
        tabs = {"first stats": [stats(folder) * 1000 for folder in (some, many)]}
        tabs["stats"] = [median(stats(folder) for _ in range(15)) * 1000 for folder in (some, many)]
        small, large = first_pages(some), first_pages(many)
        tabs |= {name: (small.pop(name) * 1000, large.pop(name) * 1000) for name in ["records", "progress"]}
        tabs["win"] = [median(winning_click(folder, seed) for seed in range(2, 9)) * 1000 for folder in (some, many)]
        worst = max(small, key=lambda name: large[name] / small[name])
        for name in ["opening", worst]:
            few, all_ = small[name] * 1000, large[name] * 1000
            print(f"first page, {name}: 10,000 games {few:.1f} ms, 100,000 games {all_:.1f} ms, {all_ / few:.1f} times")
        for name, (few, all_) in tabs.items():
            print(f"{name}: 10,000 games {few:.1f} ms, 100,000 games {all_:.1f} ms, {all_ / few:.1f} times")
        print(f"{Path(many, 'games.sqlite').stat().st_size / 100_000:.0f} bytes a game")
        early, late = saving(f"{root}/flags")
        print(f"a saved move: {early:.2f} ms at move 2,000, {late:.2f} ms at 200,000, {late / early:.2f} times")


if __name__ == "__main__":
    main()
