"""Positions from games that the solver plays. Run it to print some: positions.py COUNT [WxH MINES]."""

import random
import sys

from common import GAME, cpu_seconds, json_lines


class Game:
    def __init__(self, board):
        self.width, self.height, self.total = board["width"], board["height"], board["mines"]
        self.mines = {(x, y) for y, row in enumerate(board["rows"]) for x, cell in enumerate(row) if cell == "*"}
        self.numbers = {}
        self.open(board["start"])

    def open(self, cell):
        pending = [tuple(cell)]
        while pending:
            x, y = pending.pop()
            if 0 <= x < self.width and 0 <= y < self.height and (x, y) not in self.numbers:
                around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
                self.numbers[x, y] = sum(near in self.mines for near in around)
                if not self.numbers[x, y]:
                    pending += around

    def is_won(self):
        return len(self.numbers) + self.total == self.width * self.height

    def position(self):
        rows = ("".join(str(self.numbers.get((x, y), "H")) for x in range(self.width)) for y in range(self.height))
        return "\n".join([f"{self.width}x{self.height}x{self.total}", *rows, ""])


def deal(count, *options):
    command = [GAME, "generate", "--json", "--seed", "1", "--count", str(count), *options]
    return [Game(board) for board in json_lines(cpu_seconds(command)[1])]


def expert_positions(count, size="30x16", mines="99"):
    """Each turn opens up to eight safe cells, or else the least risky cell that happens to be safe."""
    dice, positions = random.Random(1), []
    games = deal(count // 3 + 1, "--size", size, "--mines", mines, "--mode", "classic")
    while games and len(positions) < count:
        playing, games = games[:40], games[40:]
        while playing := [game for game in playing if not game.is_won()]:
            turn = [game.position() for game in playing]
            positions += turn
            for game, solution in zip(
                playing, json_lines(cpu_seconds([GAME, "solve", "--json", "-"], "".join(turn))[1])
            ):
                odds = solution["probabilities"]
                risks = (
                    (odds[y][x], (x, y))
                    for y in range(game.height)
                    for x in range(game.width)
                    if odds[y][x] is not None and (x, y) not in game.mines
                )
                for cell in dice.sample(solution["safe"], min(8, len(solution["safe"]))) or [min(risks)[1]]:
                    game.open(cell)
    return dice.sample(positions, min(count, len(positions)))


if __name__ == "__main__":
    sys.stdout.write("".join(expert_positions(int(sys.argv[1]), *sys.argv[2:])))
