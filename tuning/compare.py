"""What each of the engine's ideas gains on Expert, on the same boards and with the luck taken out: `compare.py [GAMES]`."""

import sys

from engine import CLASSIC, floats, train

STAGES = ["lookahead", "coin-tosses", "endgames", "weights", "narrow-endgames"]


def main(games: str = "30000") -> None:
    before = None
    for stage in STAGES:
        wins = 100 * floats(train(f"{CLASSIC} --seed 2000 --count {games} --stage {stage}"))
        gain = wins if before is None else wins - before
        print(f"{stage}: {gain.mean():+.2f} ± {1.96 * gain.std() / len(gain) ** 0.5:.2f}", flush=True)
        before = wins


if __name__ == "__main__":
    main(*sys.argv[1:])
