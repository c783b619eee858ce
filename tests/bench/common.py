"""What the benchmarks share."""

import json
import os
import resource
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAME = os.environ.get("MINESWEEPER", str(ROOT / "target/release/minesweeper"))
TATHAM = "/usr/games/sgt-mines"


class Script:
    """A game driven through a pipe."""

    def __init__(self, *args, env=None):
        command = [GAME, "--script", "-", *args] + ([] if env else ["--headless"])
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def line(self, steps):
        self.process.stdin.write("\n".join([*steps, "state", ""]))
        self.process.stdin.flush()
        return self.process.stdout.readline()

    def play(self, *steps):
        return json.loads(self.line(steps))

    def seconds(self, *steps):
        """The time that the steps take, less that of the `state` that marks their end."""
        return timed(lambda: self.line(steps)) - timed(lambda: self.line([]))


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cpu_seconds(command, stdin=""):
    """Runs a command; returns its CPU time over all threads, and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
