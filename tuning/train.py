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
RIDGE = 12000
# As in src/advise/merit.rs.
START = 0.15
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

    def within_lessons(columns: Floats) -> Floats:
        return columns - np.repeat(np.add.reduceat(columns, firsts) / sizes[:, None], sizes, axis=0)

    differences, traits, lateness = within_lessons(rows), rows[:, 3:], rows[:, 1]
    means = (rows - differences)[firsts]
    # Traits change the chance to win by a share of it. Its level is taken from the position, not from the luck after it.
    basis = np.column_stack([np.ones(len(firsts)), means[:, 3:]])
    level = np.repeat(np.clip(basis @ np.linalg.lstsq(basis, means[:, 2], rcond=1e-8)[0], 0.02, 1), sizes)[:, None]
    plain, squares = differences[:, 3:] * level, within_lessons(traits**2) * level
    overlooked = differences[:, 2] - plain[:, :HILL].sum(1)

    # Every input is brought to a like size, so that the ridge treats them alike.
    factors = np.column_stack([lateness, lateness < START, np.repeat(traits[firsts, 0].clip(-1), sizes)])
    middles, scales = factors.mean(0), 0.5 / factors.std(0)
    spread, square_spread = (np.maximum(columns.std(0), 0.002) for columns in (plain, squares))
    products, sums = RIDGE * np.eye(5 * TRAITS), np.zeros(5 * TRAITS)
    for part in np.array_split(np.arange(len(rows)), 100):
        alone = plain[part] / spread
        varying = [alone * factor[:, None] for factor in ((factors[part] - middles) * scales).T]
        inputs = np.hstack([alone, *varying, squares[part] / square_spread])
        products += inputs.T @ inputs
        sums += inputs.T @ overlooked[part]
    fitted = np.linalg.solve(products, sums).reshape(5, TRAITS)
    changes = fitted[1:4] / spread * scales[:, None]
    constant = fitted[0] / spread - middles @ changes + (np.arange(TRAITS) < HILL)
    np.savetxt(ROOT / "assets/guess-weights.txt", np.vstack([constant, changes, fitted[4] / square_spread]).T, "%.4g")
    print(f"{len(firsts)} lessons, {len(rows)} guesses")


if __name__ == "__main__":
    main()
