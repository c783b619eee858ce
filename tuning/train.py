"""Makes assets/guess-weights.txt by self-play.

A lesson is a position with up to four good guesses, each played to the end. Within a lesson all else is equal, so a
ridge regression of the differences in winning on the differences in traits tells what Hill's score overlooks.
The lessons are kept in target/lessons, which must be deleted when the engine changes.
"""

import numpy as np
from engine import CLASSIC, ROOT, Floats, floats, train
from numpy.typing import NDArray

RIDGE = 12000
# The benchmarks use seeds below these. Games start alike, so two batches in three leave out their first few cells.
BATCHES = [
    f"{CLASSIC} --lessons {7 if batch % 3 else 0} --count 10000 --seed {1100000 + batch}" for batch in range(1, 34)
]


def lessons(options: str) -> list[bytes]:
    """Returns the names of the terms, the names of the traits, and the rows of the guesses."""
    file = ROOT / "target/lessons" / options.split()[-1]
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(train(options))
        print(options, flush=True)
    return file.read_bytes().split(b"\n", 2)


def fit(firsts: NDArray[np.intp], wins: Floats, circumstances: Floats, traits: Floats, is_hill: Floats) -> Floats:
    """Returns a row of weights for each trait: a constant, one for each circumstance, and one for the trait itself."""
    sizes = np.diff(firsts, append=len(wins))

    def means(columns: Floats) -> Floats:
        return np.asarray(np.add.reduceat(columns, firsts) / sizes[:, None])

    def within_lessons(columns: Floats) -> Floats:
        return columns - np.repeat(means(columns), sizes, axis=0)

    # Traits change the chance to win by a share of it. Its level is taken from the position, not from the luck after it.
    basis = np.column_stack([np.ones(len(firsts)), means(traits)])
    level = np.repeat(np.clip(basis @ np.linalg.lstsq(basis, means(wins), rcond=1e-8)[0], 0.02, 1), sizes, axis=0)
    plain, squares = within_lessons(traits) * level, within_lessons(traits**2) * level
    overlooked = within_lessons(wins)[:, 0] - plain @ is_hill

    # Every input is brought to a like size, so that the ridge treats them alike.
    middles, scales = circumstances.mean(0), 0.5 / circumstances.std(0)
    spread, square_spread = (np.maximum(columns.std(0), 0.002) for columns in (plain, squares))
    count = (len(middles) + 2) * len(spread)
    products, sums = RIDGE * np.eye(count), np.zeros(count)
    for part in np.array_split(np.arange(len(wins)), 100):
        alone = plain[part] / spread
        varying = [alone * factor[:, None] for factor in ((circumstances[part] - middles) * scales).T]
        inputs = np.hstack([alone, *varying, squares[part] / square_spread])
        products += inputs.T @ inputs
        sums += inputs.T @ overlooked[part]
    fitted = np.linalg.solve(products, sums).reshape(-1, len(spread))
    changes = fitted[1:-1] / spread * scales[:, None]
    constant = fitted[0] / spread - middles @ changes + is_hill
    return np.vstack([constant, changes, fitted[-1] / square_spread]).T


def main() -> None:
    batches = [lessons(options) for options in BATCHES]
    if any(batch[:2] != batches[0][:2] for batch in batches):
        raise SystemExit("The lessons differ in their terms or traits: delete target/lessons.")
    terms, names = (line.decode().split() for line in batches[0][:2])
    # A row holds whether the guess is its lesson's first, its chance to win, its circumstances and its traits.
    widths = [1, 1, len(terms) - 2, len(names)]
    rows = np.concatenate([floats(batch[2]) for batch in batches]).reshape(-1, sum(widths))
    is_first, wins, circumstances, traits = np.hsplit(rows, np.cumsum(widths[:-1]))
    # These traits add up to the log of Hill's score.
    is_hill = np.array([name.startswith("hill_") for name in names], "f8")
    weights = fit(np.flatnonzero(is_first), wins, circumstances, traits, is_hill)

    table = [["trait", *terms], *([name, *(f"{weight:.4g}" for weight in row)] for name, row in zip(names, weights))]
    lines = (f"{name:<28}" + "".join(f" {word:>11}" for word in words) + "\n" for name, *words in table)
    (ROOT / "assets/guess-weights.txt").write_text("".join(lines))
    print(f"{is_first.sum():.0f} lessons, {len(rows)} guesses")


if __name__ == "__main__":
    main()
