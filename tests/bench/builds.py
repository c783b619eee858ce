"""The CPU time of a first `make run` and a first `make test`, beside those of an earlier commit.

Both are built at the same time, so that a machine whose speed varies slows both alike.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from common import ROOT


def check_out(commit, folder):
    folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    subprocess.run(["cargo", "fetch", "--locked", "--quiet"], cwd=folder, check=True)


def cpu_minutes(process, log):
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, log.read_text()[-4000:]
    return (usage.ru_utime + usage.ru_stime) / 60


def main(earlier="01fabb9"):
    with tempfile.TemporaryDirectory() as root:
        folders = [Path(root, "now"), Path(root, "earlier")]
        for commit, folder in zip(["HEAD", earlier], folders):
            check_out(commit, folder)
        for goal in [["run", "ARGS=--version"], ["test"]]:
            runs = []
            for folder in folders:
                with (folder / "log").open("w") as log:
                    runs.append((subprocess.Popen(["make", *goal], cwd=folder, stdout=log, stderr=log), folder / "log"))
            now, then = (cpu_minutes(*run) for run in runs)
            print(f"make {goal[0]}: {now:.1f} CPU minutes, {then:.1f} at {earlier}, {now / then:.2f} times", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
