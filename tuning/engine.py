"""Runs the engine's games for the tuning scripts."""

import os
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[1]
GAME = os.environ.get("MINESWEEPER", str(ROOT / "target/release/minesweeper"))
CLASSIC = "--level expert --first-click safe --start 0,0"

Floats = NDArray[np.float64]


def train(options: str) -> bytes:
    """Returns what `minesweeper train` prints."""
    command = [GAME, "train", "--mode", "classic", *options.split()]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def floats(printed: bytes) -> Floats:
    return np.frombuffer(printed, "<f4").astype("f8")
