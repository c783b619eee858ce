"""Makes assets/guess-weights.txt by self-play.

A lesson is a position with up to four good guesses, each played to the end. Within a lesson all else is equal, so a
ridge regression of the differences in winning on the differences in traits tells what Hill's score overlooks.
The lessons are kept in target/lessons, which must be deleted when the engine changes.
"""

import numpy as np
from engine import CLASSIC, ROOT, Floats, train

TRAITS = 53
# The first three traits add up to the log of Hill's score.
HILL = 3
RIDGE = 8000
# The weights' change over a game is fitted about this lateness, and this many times as freely.
MIDDLE, FREEDOM = 0.3, 3
# The benchmarks use seeds below these. Games start alike, so the later batches leave out their first few cells.
BATCHES = [
    f"{CLASSIC} --lessons 0 --count 4000 --seed 1000001",
    *(f"{CLASSIC} --lessons 0 --count 15000 --seed {seed}" for seed in range(1000002, 1000006)),
    *(f"{CLASSIC} --lessons 7 --count 25000 --seed {seed}" for seed in range(1000006, 1000010)),
    "--level expert --start 3,3 --lessons 0 --count 25000 --seed 1000010",
]


def lessons(options: str) -> Floats:
    """A row a guess: whether it is its lesson's first, how late that is, its chance to win, and its traits."""
    file = ROOT / "target/lessons" / f"{options.split()[-1]}.npy"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        np.save(file, train(options).astype("f4"))
        print(options, flush=True)
    return np.asarray(np.load(file), "f8").reshape(-1, 3 + TRAITS)


def main() -> None:
    rows = np.concatenate([lessons(options) for options in BATCHES])
    firsts = np.flatnonzero(rows[:, 0])
    sizes = np.diff(firsts, append=len(rows))
    means = np.repeat(np.add.reduceat(rows, firsts) / sizes[:, None], sizes, axis=0)
    differences, lateness = rows - means, rows[:, 1]
    # Traits change the chance to win by a share of it. Its level is taken from the position, not from the luck after it.
    basis = np.column_stack([np.ones(len(rows)), means[:, 3:]])
    level = np.clip(basis @ np.linalg.lstsq(basis[firsts], means[firsts, 2], rcond=1e-8)[0], 0.02, 1)
    inputs = differences[:, 3:] * level[:, None]
    overlooked = differences[:, 2] - inputs[:, :HILL].sum(1)

    spread = np.maximum(inputs.std(0), 0.002)
    inputs = np.hstack([inputs, inputs * (FREEDOM * (lateness - MIDDLE))[:, None]]) / np.tile(spread, 2)
    fitted = np.linalg.solve(inputs.T @ inputs + RIDGE * np.eye(2 * TRAITS), inputs.T @ overlooked)
    change = FREEDOM * fitted[TRAITS:] / spread
    early = fitted[:TRAITS] / spread - MIDDLE * change + (np.arange(TRAITS) < HILL)
    np.savetxt(ROOT / "assets/guess-weights.txt", np.column_stack([early, change]), "%.4g")
    print(f"{len(firsts)} lessons, {len(rows)} guesses")


if __name__ == "__main__":
    main()
