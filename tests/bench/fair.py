"""What a rescue costs, in whole frames, and whether the engine wins every Fair game."""

import sys

from common import GAME, Script, cpu_seconds, json_lines, percentile
from window import desktop_of

RESCUES = 300


def next_cells(state):
    """The safe cells, or else the likeliest mine that is not proven; and whether that is a guess."""
    position = "\n".join([f"{state['width']}x{state['height']}x{state['mines']}", *state["rows"]])
    solution = json_lines(cpu_seconds([GAME, "solve", "--json", "-"], position)[1])[0]
    if solution["safe"]:
        return solution["safe"], False
    risks = [(risk, x, y) for y, row in enumerate(solution["probabilities"]) for x, risk in enumerate(row) if risk]
    return [max(guess for guess in risks if guess[0] < 1)[1:]], True


def guess_times(seed, env):
    """Says of each guess whether it was rescued, and its time from the button's release to its frame.

    A guess that wins is left out, since its time is that of the ending.
    """
    times = []
    with Script("--level", "expert", "--mode", "fair", "--seed", str(seed), env=env) as script:
        state = script.play("click left 15 8")
        while state["phase"] == "playing":
            cells, is_guess = next_cells(state)
            rescues = state["rescues"]
            if is_guess:
                place = "{} {}".format(*cells[0])
                script.play("wait 3000", f"down left {place}")
                seconds = script.seconds(f"up left {place}")
                state = script.play()
                times += [(state["rescues"] > rescues, seconds)] * (state["phase"] == "playing")
            else:
                state = script.play(*(f"click left {x} {y}" for x, y in cells if state["rows"][y][x] == "H"))
    assert state["phase"] == "won"
    return times


def main():
    with desktop_of("1920x1080") as desktop:
        with Script("--level", "expert", "--seed", "1", env=desktop.env) as script:
            script.play("click left 15 8", "wait 900")
            # Zooming in and out draws the whole board.
            frame = min(script.seconds(*["key +", "key 0"] * 10) for _ in range(5)) / 20
        guesses, seed = [], 0
        while sum(is_rescued for is_rescued, _ in guesses) < RESCUES:
            seed += 1
            # A game goes the same way each time, so the lesser of two times leaves out the machine's noise.
            guesses += map(min, guess_times(seed, desktop.env), guess_times(seed, desktop.env))
    lucky = percentile([seconds for is_rescued, seconds in guesses if not is_rescued], 0.5)
    times = [seconds - lucky for is_rescued, seconds in guesses if is_rescued]
    usual, worst = percentile(times, 0.5), percentile(times, 0.99)
    print(f"{len(times)} rescues: median {usual / frame:.2f}, 99th percentile {worst / frame:.2f} frames", end="")
    print(f" of {frame * 1000:.1f} ms, beyond the {lucky * 1000:.2f} ms of a lucky guess")
    options = ["--level", "expert", "--mode", "fair", "--count", "10000", "--seed", "1", "--json"]
    result = json_lines(cpu_seconds([GAME, "simulate", *options])[1])[0]
    print(f"the engine wins {result['won']} of {result['games']} Fair Expert games")
    return worst > frame or result["won"] < result["games"]


if __name__ == "__main__":
    sys.exit(main())
