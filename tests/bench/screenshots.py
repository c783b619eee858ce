"""Takes the README's pictures, or with a folder, every screen in every theme, language and window size."""

import itertools
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from common import GAME, ROOT, Script, cpu_seconds

LESSON_TASKS = ["click left 3 3", "", "click left 4 2", "click right 1 0", "click left 2 1", "click left 2 2"]


def hint(state):
    position = "\n".join([f"{state['width']}x{state['height']}x{state['mines']}", *state["rows"]])
    return json.loads(cpu_seconds([GAME, "hint", "--json", "-"], position)[1])


def follow_hints(script, until=lambda advice, state: False, pace=700, start="click left 8 8"):
    state = script.play(start)
    while state["phase"] == "playing" and not until(advice := hint(state), state):
        steps = advice.get("steps", [{"mines": [], "safe": [advice["cell"]]}])
        moves = []
        for step in steps:
            flags = [f"click right {x} {y}" for x, y in step["mines"] if state["rows"][y][x] == "H"]
            if flags or step is steps[-1]:
                is_single = len(step.get("numbers", [])) == 1
                times = 0.6 if is_single else 3 if advice.get("technique") == "hole" else 1.1
                moves += [f"wait {int(times * pace)}", *flags]
        state = script.play(*moves, *(f"click left {x} {y}" for x, y in steps[-1]["safe"]))
    return state


def needs_pair(advice, state):
    return state["remaining"] < 200 and len(advice["steps"][-1]["numbers"]) == 2


def guess_until_lost(script, state):
    """Opens covered cells next to open ones, without thinking."""
    for y, x in itertools.product(range(4, state["height"]), range(1, state["width"])):
        if state["phase"] == "playing" and state["rows"][y][x] == "H" and state["rows"][y][x - 1].isdigit():
            state = script.play("wait 900", f"click left {x} {y}")


@contextmanager
def game(history, theme, language, size, *options):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(Path(history, "games.sqlite"), folder)
        Path(folder, "settings.toml").write_text(f"theme = '{theme}'\nlanguage = '{language}'\n")
        with Script("--data-dir", folder, *options) as script:
            script.play(f"resize {size.replace('x', ' ')}")
            yield script


def tour(history, look, paths):
    """`paths` gives the file for a screen's name, or None."""

    def take(name, *steps):
        shot = [f"screenshot {paths(name)}"] if paths(name) else []
        return script.play(*steps, *shot)

    with game(history, *look, "--level", "expert", "--seed", "21") as script:
        take("start")
        state = follow_hints(script, needs_pair)
        take("playing", "key Left")
        take("menu", "press menu")
        take("paused", "key Escape", "key P")
        take("hint", "key P", "move 0 0", *["key H"] * 12, "key shift+H")
        take("odds", "key Escape", "key O")
        script.play("key O")
        guess_until_lost(script, state)
        take("lost", "wait 2000")
        take("details", "press menu", "press details")
        take("proof", "key Escape", "key H")
        take("review", "key R", "key End", "key N", "key N")
        take("analysis", "press analysis", "press finding-1")
        take("analysis-time", "press part-time", "key End")
        take("analysis-pace", "press part-pace", "press zini-path", "key PageUp", "key PageUp")
        take("share", "press analysis", "key Escape", "key C")
        take("stats", "key Escape", "key S")
        take("stats-boards", "press choose-board")
        take("history", "key Escape", "press all-games")
        take("history-bounds", "press filter-bounds")
        script.play("key Escape")
        for tab in ["progress", "records", "slowness"]:
            take(f"history-{tab}", f"press tab-{tab}")
        take("history-expert", "press tab-progress", "press expert-stats")
        script.play("press expert-stats", "key Escape")
        for name, key in [("new-game", "N"), ("settings", "F10")]:
            take(name, "key Escape", f"key {key}")
        for group in ["controls", "helpers", "speed", "window", "language"]:
            take(f"settings-{group}", f"press group-{group}")
        take("keys", "press group-controls", "press change-keys", "press key-flag")
        take("practice", "press close", "key Escape", "key T")
        take("practice-progress", "press tab-progress")
        take("drill-mistake", "press tab-course", "press mistakes")
        take("drill-explanation", "key Escape", "press technique-corner", "press next", "press next")
        state = take("drill", "press start")
        y, row = next((y, row) for y, row in enumerate(state["rows"]) if "H" in row)
        take("drill-proof", f"click left {row.index('H')} {y}")
        state = script.play("press close", "press technique-1-2-1", "press start")
        for number in range(5):
            x, y = hint(state)["cell"]
            take(f"drill-right-{number + 1}", "wait 2400", f"click left {x} {y}")
            state = script.play("press next-drill")
        take("drill-done")
        take("sprint-ready", "press sprint")
        x, y = hint(script.play("press start"))["cell"]
        take("sprint", "wait 12000", f"click left {x} {y}")
        take("sprint-done", "wait 50000")
        script.play("press done")
        take("drill-endgame", "press close", "press technique-endgame", "press next", "press next")
        take("drill-endgame-hint", "press start", "press hint")
        take("autoplay", "press close", "press autoplay", "key Up", "wait 4000")
        take("help", "press close", "key Escape", "key F1")
        take("lesson-1", "press tutorial")
        for page, task in enumerate(LESSON_TASKS, 2):
            take(f"lesson-{page}", task, "press next")
    with game(history, *look, "--level", "beginner", "--seed", "22") as script:
        follow_hints(script)
        take("won", "wait 4000")
        take("grades", "key N", "press more-options", "press logic-hard")
        take("daily-new", "key Escape", "press daily")
        follow_hints(script, start="press play-small\nclick left 4 4")
        take("daily-won", "wait 4000")
        take("daily", "press daily")
    with game(history, *look, "--level", "expert", "--seed", "23") as script:
        follow_hints(script, pace=500)
        take("won-expert", "wait 4000")
    with game(history, *look, "--level", "beginner") as script, tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "stuck.png")
        with game(history, "classic", "en", "960x680", "--level", "intermediate", "--seed", "24") as other:
            follow_hints(other, lambda advice, state: needs_pair(advice, state) and state["remaining"] < 150)
            other.play("wait 2000", "move px 1 1", f"screenshot {picture}")
        take("pasted", f"drop {picture}", "press usual-total", "move px 1 1")
    with game(history, *look, "--size", "300x200", "--mines", "7000", "--seed", "1") as script:
        take("huge", "click left 100 80")


def play_a_month(history):
    for seed in range(100, 130):
        with Script("--level", "expert", "--seed", str(seed), "--data-dir", history) as script:
            follow_hints(script, pace=1900 - 10 * seed)
    with closing(sqlite3.connect(Path(history, "games.sqlite"))) as database, database:
        database.execute("UPDATE games SET started_at = started_at - ((SELECT max(id) FROM games) - id) * 86400000")


def main(folder=None):
    with tempfile.TemporaryDirectory() as history:
        play_a_month(history)
        if folder:
            Path(folder).mkdir(parents=True, exist_ok=True)
            themes, sizes = ["light", "dark", "classic", "high-contrast"], ["600x420", "960x680", "1920x1080"]
            for look in itertools.product(themes, ["en", "zh-CN", "zh-TW"], sizes):
                tour(history, look, lambda name, look=look: Path(folder, "-".join([name, *look]) + ".png"))
            return
        for theme, language, names in [
            ("light", "en", ["hint", "won", "daily", "stats", "drill-right-3", "pasted"]),
            ("dark", "en", ["review"]),
            ("light", "zh-TW", ["lost"]),
        ]:
            files = {name: ROOT / f"docs/{name.removesuffix('-right-3')}.png" for name in names}
            tour(history, (theme, language, "960x680"), files.get)


if __name__ == "__main__":
    main(*sys.argv[1:])
