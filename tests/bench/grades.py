"""Boards of each grade beside Tatham's ungraded Expert board: CPU time, the slowest deal, and their 3BV."""

import json
import resource
import subprocess
import sys
import time
from itertools import pairwise
from statistics import mean

from common import GAME, TATHAM, cpu_seconds

BOARDS = [("9x9", 10), ("16x16", 40), ("30x16", 99), ("30x20", 130)]


def child_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def deal(size, mines, logic, count):
    """CPU milliseconds a board, the longest wait for one, and the mean 3BV."""
    options = ["--size", size, "--mines", str(mines), "--logic", logic, "--count", str(count)]
    before, times, bbbvs = child_seconds(), [time.perf_counter()], []
    with subprocess.Popen([GAME, "generate", "--json", "--seed", "1", *options], stdout=subprocess.PIPE) as process:
        for line in process.stdout:
            times.append(time.perf_counter())
            bbbvs.append(json.loads(line)["3bv"])
    assert len(bbbvs) == count
    worst = max(end - start for start, end in pairwise(times))
    return (child_seconds() - before) / count * 1000, worst * 1000, mean(bbbvs)


def main(count="1000"):
    peer = cpu_seconds([TATHAM, "--generate", count, "30x16n99#1"])[0] / int(count) * 1000
    print(f"Tatham's Expert: {peer:.1f} ms")
    for size, mines in BOARDS:
        usual = deal(size, mines, "any", int(count))[2]
        for logic in ["easy", "medium", "hard", "evil"]:
            ms, worst, bbbv = deal(size, mines, logic, int(count))
            print(f"{size}/{mines} {logic}: {ms / peer:.2f} times, worst {worst:.0f} ms, 3BV {bbbv / usual - 1:+.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
