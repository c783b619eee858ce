"""How many points of win rate the engine gives away in each stage of an Expert game: `regret.py [GAMES]`.

At each close choice of a real game, the best guesses are played out on the same minefields. docs/methods.md tells how
the two figures follow from that. The games are kept in target/contests, which must be deleted when the engine changes.
"""

import json
import sys
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
from engine import CLASSIC, ROOT, Floats, train

ROUNDS = 500
# The opening lasts until so many cells are open, and the end begins with so many left undecided.
OPENING_CELLS, END_CELLS = 20, 80
DRAWS, PARTS = 1000, 10

dice = np.random.default_rng(0)


@dataclass
class Position:
    """The arrays tell how much more often each rival wins than the engine's choice. `gains` has a row for each round."""

    games: int
    expected: Floats
    gains: Floats

    @classmethod
    def of(cls, contests: list[Any]) -> "Position":
        wins = np.concatenate([contest["rounds"] for contest in contests])
        scores = np.array([guess["score"] for guess in contests[0]["guesses"]])
        return cls(len(contests), (scores[1:] / scores[0] - 1) * wins.mean(), wins[:, 1:] - wins[:, :1])

    def error(self) -> float:
        """How far the results were from the expected ones beyond luck, as a share of one round's variance."""
        # Rivals that nearly always end alike would otherwise outweigh all the rest.
        noise = np.maximum(self.gains.var(0), 1e-3)
        return float(np.mean((self.gains.mean(0) - self.expected) ** 2 / noise) - 1 / len(self.gains))

    def believed(self, rounds: Floats, error: float) -> Floats:
        """The expected gains, moved towards the measured ones as far as so many rounds deserve."""
        trust = error / (error + 1 / len(rounds))
        return np.asarray(self.expected + trust * (rounds.mean(0) - self.expected))

    def loss(self, error: float) -> float:
        """What the engine's choice loses against the best, if its errors are spread normally."""
        covariance = np.atleast_2d(np.cov(self.gains.T)) * error / (1 + error * len(self.gains))
        gains = dice.multivariate_normal(self.believed(self.gains, error), covariance, DRAWS)
        return float(gains.max(1).clip(0).mean())

    def won_back(self, error: float) -> float:
        """What choosing by most of the rounds gains in the others, each part being left out in turn."""
        total = 0.0
        for part in np.array_split(np.arange(len(self.gains)), PARTS):
            believed = self.believed(np.delete(self.gains, part, 0), error)
            if believed.max() > 0:
                total += self.gains[part, believed.argmax()].mean()
        return total / PARTS


def stage_of(contest: Any) -> str:
    if len(contest["opened"]) < OPENING_CELLS:
        return "opening"
    return "middle" if contest["undecided"] > END_CELLS else "end"


def points(gains: list[float], games: int) -> str:
    """The points of win rate, with their 95% interval."""
    return f"{100 * sum(gains) / games:.2f} ± {196 * np.std(gains) * len(gains) ** 0.5 / games:.2f}"


def main(games: str = "300") -> None:
    file = ROOT / "target/contests" / games
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(train(f"{CLASSIC} --seed 3000 --count {games} --contests {ROUNDS}"))
    # Games start alike, so the rounds of equal positions are pooled.
    alike = defaultdict(list)
    for line in file.read_text().splitlines():
        for contest in json.loads(line):
            alike[str(sorted(contest["opened"]))].append(contest)
    for stage in ["opening", "middle", "end"]:
        positions = [Position.of(contests) for contests in alike.values() if stage_of(contests[0]) == stage]
        error = max(float(np.mean([position.error() for position in positions])), 0)
        lost = points([position.games * position.loss(error) for position in positions], int(games))
        won = points([position.games * position.won_back(error) for position in positions], int(games))
        print(f"{stage}, {len(positions)} positions: estimated loss {lost}, won back {won}")


if __name__ == "__main__":
    main(*sys.argv[1:])
