"""The guessing engine: its CPU time beside ms_toollib's odds, and its slowest deep advice: `guessing.py [GAMES]`."""

import sys
from statistics import median

from common import GAME, cpu_seconds, json_lines, percentile
from positions import expert_positions

from solver import peer_microseconds

CLASSIC = ["--level", "expert", "--mode", "classic", "--first-click", "safe", "--start", "0,0"]
DEEP_POSITIONS = 300


def main(games="5000"):
    positions = expert_positions(10_000)
    peer_microseconds(positions[0])  # Its first call sets things up.
    peer_ms = median(map(peer_microseconds, positions[::5])) / 1000
    seconds, output = cpu_seconds([GAME, "simulate", *CLASSIC, "--seed", "3", "--count", games, "--threads", "1"])
    game_ms = 1000 * seconds / int(games)
    print(output, end="")
    print(f"a game: {game_ms:.2f} ms, or {game_ms / peer_ms:.1f} of ms_toollib's median calls of {peer_ms:.2f} ms")

    solved = json_lines(cpu_seconds([GAME, "solve", "--json", "-"], "".join(positions))[1])
    stuck = [position for position, solution in zip(positions, solved) if not solution["safe"]][:DEEP_POSITIONS]
    times = [1000 * cpu_seconds([GAME, "advise", "--json", "-"], position)[0] for position in stuck]
    print(
        f"deep advice on {len(stuck)} positions, with the program's start: median {median(times):.0f} ms,"
        f" 95th percentile {percentile(times, 0.95):.0f}, worst {max(times):.0f}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
