"""Checks that `review` gives ms_toollib's ranked measures: measures.py [FOLDER], on the real replays by default."""

import json
import math
import subprocess
import sys
from pathlib import Path

import ms_toollib
from common import GAME, ROOT, cpu_seconds

READERS = {".avf": "AvfVideo", ".evf": "EvfVideo", ".mvf": "MvfVideo", ".rmv": "RmvVideo"}


def print_theirs(path):
    video = getattr(ms_toollib, READERS[path.suffix])(str(path))
    video.parse()
    video.analyse()
    # Its figures are those of a moment, and this is past the game's last.
    video.current_time = 1e8
    figures = {
        "estimated_ms": round(video.etime * 1000),
        "stnb": video.stnb,
        "rqp": video.rqp,
        "solved_3bv": video.bbbv_solved,
    }
    print(json.dumps({**figures, "effective_clicks": video.ce, "path": video.path, "no_flags": video.rce == 0}))


def main(path=ROOT.parent / "shared/replays"):
    if Path(path).is_file():
        return print_theirs(Path(path))
    read = agreed = 0
    for file in sorted(file for file in Path(path).glob("*") if file.suffix in READERS):
        # The library ends its process on some files.
        peer = subprocess.run([sys.executable, __file__, file], capture_output=True, text=True, check=False)
        if peer.returncode != 0:
            print(f"{file.name}: ms_toollib cannot read it")
            continue
        ours, theirs = json.loads(cpu_seconds([GAME, "review", "--json", file])[1]), json.loads(peer.stdout)
        if ours["result"] == "won" and theirs["solved_3bv"] < ours["3bv"]:
            print(f"{file.name}: ms_toollib, which knows no question marks, does not reach the end of this win")
            continue
        differing = {
            name: (ours[name], value)
            for name, value in theirs.items()
            if not math.isclose(ours[name] or 0, value, rel_tol=1e-6)
        }
        read, agreed = read + 1, agreed + (not differing)
        if differing:
            print(f"{file.name}: ours and theirs differ in {differing}")
    print(f"the measures agree on {agreed} of the {read} files that ms_toollib reads")
    sys.exit(agreed != read)


if __name__ == "__main__":
    main(*sys.argv[1:])
