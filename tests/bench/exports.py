"""Checks that ms_toollib reads our exports as we do: random input, Fair and Strict games, and a folder of replays."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import ms_toollib
from common import GAME, Script, cpu_seconds, json_lines
from fair import next_cells


def play_wildly(folder, seed):
    """Wins with every kind of input that other programs lack."""
    dice, options = random.Random(seed), ["--level", "beginner", "--seed", str(seed)]
    rows = json_lines(cpu_seconds([GAME, "generate", "--json", *options])[1])[0]["rows"]
    Path(folder, "settings.toml").write_text("question_marks = true\nflag_by_click = true\n")
    with Script(*options, "--data-dir", folder) as script:
        state = script.play("click left 4 4")
        while state["phase"] != "won":
            x, y = dice.randrange(9), dice.randrange(9)
            steps = [f"click left {x} {y}"] * 6 + [f"click right {x} {y}"] * (
                3 if rows[y][x] == "*" or state["rows"][y][x] == "F" else 0
            )
            steps += [f"click middle {x} {y}", f"down right {x} {y}\nclick left {x} {y}\nup right px 1 99", "key Space"]
            steps += [f"down left {x} {y}\nfocus lost", "key Left", "key P\nkey P"]
            state = script.play(f"wait {dice.randrange(400)}", dice.choice(steps))
            if state["phase"] == "lost":
                state = script.play("key ctrl+Z")
    return state["elapsed_ms"]


def play_fair(folder, seed):
    """Plays on to a win or, in Strict, to a needless guess."""
    rules = [("fair",), ("fair", "--strict"), ("no-guess", "--strict")][seed % 3]
    Path(folder, "settings.toml").write_text("")
    with Script("--level", "expert", "--seed", str(seed), "--mode", *rules, "--data-dir", folder) as script:
        state = script.play("click left 15 8")
        while state["phase"] == "playing":
            cells, _ = next_cells(state)
            blunder = [(x, y) for y, row in enumerate(state["rows"]) for x, cell in enumerate(row) if cell == "H"][:1]
            is_careless = seed % 2 == 0 and state["remaining"] < 100
            state = script.play("wait 90", *(f"click left {x} {y}" for x, y in (blunder if is_careless else cells)))
        return state["elapsed_ms"]


def agrees(path, time_ms):
    ours = json_lines(cpu_seconds([GAME, "review", "--json", path])[1])[0]
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    # Its own "completed" can miss an opening that a wrong flag once divided, so its board is asked instead.
    opened = sum(cell <= 8 for row in video.game_board for cell in row)
    theirs = (video.rtime_ms, video.bbbv, opened + ours["mines"] == ours["width"] * ours["height"])
    expected = (time_ms, ours["3bv"], ours["result"] == "won")
    if theirs != expected:
        print(f"{path}: ms_toollib has {theirs}, we have {expected}")
    return theirs == expected


def main(replays=None):
    with tempfile.TemporaryDirectory() as folder:
        results = []
        for seed in range(60):
            out, time_ms = f"{folder}/{seed}.evf", (play_wildly if seed < 30 else play_fair)(folder, seed)
            subprocess.run([GAME, "export", "--last", out, "--data-dir", folder], check=True)
            results.append(agrees(out, time_ms))
        for line in json_lines(cpu_seconds([GAME, "review", "--json", replays])[1]) if replays else []:
            out = f"{folder}/{Path(line['file']).name}.evf"
            subprocess.run([GAME, "export", line["file"], out], check=True)
            results.append(agrees(out, line["time_ms"]))
    print(f"ms_toollib agrees on {sum(results)} of {len(results)} exports")
    return not all(results)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
