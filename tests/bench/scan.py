"""Times `scan` against ms_toollib, and against the number of pixels: scan.py [FOLDER of more pictures]."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import ms_toollib
from common import GAME, Script, cpu_seconds
from PIL import Image

RUNS = 3
# The time for each pixel may differ by this much between runs on a busy machine.
SLACK = 1.25


def peer_folder():
    """The library loads its network from the working folder. Its wheel lacks that file, and its crate has it."""
    subprocess.run(
        ["cargo", "info", "--quiet", "ms_toollib"], cwd=tempfile.gettempdir(), check=True, capture_output=True
    )
    home = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"))
    return max(home.glob("registry/src/*/ms_toollib-*/params.onnx")).parent


def print_theirs(path):
    picture = Image.open(path).convert("RGBA")
    pixels, start = list(picture.tobytes()), time.process_time()
    ms_toollib.obr_board(pixels, picture.height, picture.width)
    print(time.process_time() - start)


def theirs(path, folder):
    """The call alone, on pixels that are already decoded. The library ends its process on some pictures."""
    command = [sys.executable, Path(__file__).resolve(), path.resolve()]
    runs = [subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False) for _ in range(RUNS)]
    return min((float(run.stdout) for run in runs if run.returncode == 0), default=None)


def ours(path):
    """The whole process, with its start and the decoding. A refusal is timed too."""
    command = ["sh", "-c", '"$0" scan "$1" --json 2>/dev/null || true', GAME, path]
    return min(cpu_seconds(command) for _ in range(RUNS))


def screenshot(folder, level):
    path = folder / f"{level}.png"
    with Script("--level", level, "--seed", "1") as game:
        rows = game.play("click left 4 4", "wait 3000", f"screenshot {path}")["rows"]
    return path, rows


def main(more=None):
    if more and Path(more).is_file():
        return print_theirs(more)
    with tempfile.TemporaryDirectory() as name:
        folder, peer, ratios = Path(name), peer_folder(), []
        shots = [screenshot(folder, level) for level in ["beginner", "intermediate", "expert"]]
        others = sorted(path for path in Path(more).iterdir() if path.suffix in (".png", ".jpg")) if more else []
        for path in [path for path, _ in shots] + others:
            seconds, peer_seconds = ours(path)[0], theirs(path, peer)
            if peer_seconds is None:
                print(f"{path.name}: {seconds * 1000:.0f} ms; ms_toollib gives no answer")
                continue
            ratios.append(seconds / peer_seconds)
            print(f"{path.name}: {seconds * 1000:.0f} ms, {ratios[-1]:.2f} of ms_toollib's time")

        (path, rows), costs = shots[-1], []
        for scale in [1, 2, 4, 6]:
            picture, scaled = Image.open(path), folder / "scaled.png"
            picture.resize((picture.width * scale, picture.height * scale), Image.BICUBIC).save(scaled)
            seconds, line = ours(scaled)
            assert json.loads(line)["rows"] == rows
            costs.append(seconds / scale**2)
            print(f"{scale**2} times the pixels: {costs[-1] * scale**2 / costs[0]:.1f} times the time")
    sys.exit(max(ratios) > 1 or max(costs) > SLACK * costs[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
