"""Exact odds beside ms_toollib, on positions from Expert games."""

import time
from statistics import median

import ms_toollib
from common import GAME, cpu_seconds, json_lines, percentile
from positions import expert_positions

BATCH = 500


def peer_microseconds(position):
    rows = [[10 if cell == "H" else int(cell) for cell in row] for row in position.splitlines()[1:]]
    start = time.process_time()
    ms_toollib.cal_probability_onboard(rows, 99)
    return (time.process_time() - start) * 1e6


def summary(name, times):
    print(
        f"{name}: median {median(times):.1f} us, 99th percentile {percentile(times, 0.99):.0f}, worst {max(times):.0f}"
    )


def main():
    positions = expert_positions(10_000)
    peer_microseconds(positions[0])  # Its first call sets things up.
    peer, solved, seconds = [], [], 0
    # The two take turns, so that a machine whose speed varies slows both alike.
    for first in range(0, len(positions), BATCH):
        batch = positions[first : first + BATCH]
        peer += map(peer_microseconds, batch)
        spent, output = cpu_seconds([GAME, "solve", "--json", "-"], "".join(batch))
        solved += json_lines(output)
        seconds += spent
    assert all(solution["exact"] for solution in solved)
    ours = [solution["solve_us"] for solution in solved]
    summary("ours", ours)
    summary("ms_toollib", peer)
    print(f"{median(peer) / median(ours):.0f} times faster over {len(positions)} positions")
    print(f"with reading and printing: {seconds / len(positions) * 1e6:.0f} us of CPU a position")


if __name__ == "__main__":
    main()
