"""Writes packaging/link-order.ld anew, from the functions that the release build runs to start and to play."""

import re
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from common import GAME, ROOT
from window import desktop_of
from Xlib import X

HEADER = """/* The system loads a program in large pieces, so code that is scattered brings all the rest into memory with it.
   This keeps together the functions that start the game and play it. A name that is gone does no harm.
   tests/bench/link_order.py writes this file. */
"""
RUST_HASH = re.compile(r"(?<=17h)[0-9a-f]{16}E.*|(?<=Cs)[0-9a-zA-Z]{9,11}_|\.\d+$")


def functions_run(desktop, folder):
    """Starts on a new data folder and clicks, and then starts again on what that has stored."""
    names, trace = set(), Path(folder, "trace")
    valgrind = (
        "valgrind",
        "--tool=callgrind",
        "--demangle=no",
        "--compress-strings=no",
        f"--callgrind-out-file={trace}",
    )
    for options in [("--level", "expert", "--seed", "1"), ()]:
        with desktop.game(*valgrind, GAME, "--data-dir", folder, *options) as (_, window, _):
            size = window.get_geometry()
            for step in [5, 100]:
                place = desktop.root.translate_coords(window, size.width // 2 + step, size.height // 2 + 5)
                desktop.point(place.x, place.y)
                for kind in [X.ButtonPress, X.ButtonRelease]:
                    desktop.button(kind)
                    time.sleep(3)
        names |= set(re.findall(r"^fn=([^'\n]+)", trace.read_text(), re.MULTILINE))
    return names


def with_aliases(names):
    """Identical functions are merged, and the one that stays may have any of their names."""
    at_address = defaultdict(set)
    for line in subprocess.check_output(["nm", "--defined-only", GAME], text=True).splitlines():
        address, _, name = line.split()
        at_address[address].add(name)
    return set().union(*(aliases for aliases in at_address.values() if aliases & names))


def main():
    with desktop_of("1920x1080") as desktop, tempfile.TemporaryDirectory() as folder:
        patterns = sorted({RUST_HASH.sub("*", name) for name in with_aliases(functions_run(desktop, folder))})
    lines = "".join(f"*(.text.{pattern})\n" for pattern in patterns)
    script = f"{HEADER}SECTIONS {{ .text.playing : {{\n*(.text.unlikely.*)\n{lines}}} }} INSERT BEFORE .text;\n"
    (ROOT / "packaging/link-order.ld").write_text(script)


if __name__ == "__main__":
    main()
