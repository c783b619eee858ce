"""A seeded search for the slowest hint, advice and deal on up to 10,000 cells: `waits.py [CASES [SEED]]`."""

import random
import resource
import subprocess
import sys
from statistics import median

from common import GAME

MOST_CELLS = 10_000
CLASSIC = ["--level", "expert", "--mode", "classic", "--first-click", "safe", "--start", "0,0"]
GRADES = [[], *(["--logic", grade] for grade in ["easy", "medium", "hard", "evil"])]
# The slowest deals are just too crowded or too thin to succeed, and a random search seldom meets them.
HOPELESS = [
    ("1000x1", 3, GRADES[1]),
    ("524x2", 2, GRADES[2]),
    ("100x100", 4800, GRADES[0]),
    ("100x100", 4800, GRADES[2]),
    ("100x100", 4400, GRADES[3]),
    ("100x100", 3500, GRADES[4]),
    ("70x70", 2200, GRADES[4]),
    ("16x16", 140, GRADES[3]),
]


def seconds(arguments, stdin=""):
    """The CPU time of a command, which may well end in a refusal."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    status = subprocess.run([GAME, *arguments], input=stdin, capture_output=True, text=True, check=False).returncode
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert status in (0, 1), arguments
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def any_board(dice):
    area = round(MOST_CELLS ** dice.uniform(0.3, 1))
    height = dice.choice([dice.randint(1, 4), round(area ** dice.uniform(0.2, 0.5)), round(area**0.5)])
    width = min(1000, area // height)
    area, few = width * height, dice.randint(1, 3)
    mines = dice.choice([few, area - 1 - few, *(round(area * dice.uniform(0.08, most)) for most in (0.25, 0.4, 0.9))])
    return width, height, min(max(mines, 1), area - 1)


def position(dice, width, height, mines, style):
    cells = [(x, y) for y in range(height) for x in range(width)]
    laid = set(dice.sample(cells, mines))
    share, side = dice.uniform(0, 0.5), dice.randint(3, 12)
    is_open = {
        "covered": lambda x, y: False,
        "scattered": lambda x, y: dice.random() < share,
        "lattice": lambda x, y: x % 2 == 0 and y % 2 == 0,
        "a corner left": lambda x, y: x >= side or y >= side or dice.random() < share / 2,
    }[style]

    def tile(x, y):
        if (x, y) in laid or not is_open(x, y):
            return "H"
        return str(sum((x + dx, y + dy) in laid for dx in (-1, 0, 1) for dy in (-1, 0, 1)))

    rows = ("".join(tile(x, y) for x in range(width)) for y in range(height))
    return "\n".join([f"{width}x{height}x{mines}", *rows])


def cases(count, seed):
    """Each is a kind of request, its name, its arguments and its input. The first few were once the slowest."""
    dice = random.Random(seed)
    known = [(70, 70, 1), (70, 70, 4898), (1000, 2, 300), (200, 2, 60)]
    for index in range(count):
        width, height, mines = board = known[index] if index < len(known) else any_board(dice)
        style = "covered" if board in known else dice.choice(["covered", "scattered", "lattice", "a corner left"])
        name, text = f"{width}x{height}/{mines}", position(dice, *board, style)
        yield "hint", f"{name} {style}", ["hint", "-"], text
        yield "advice", f"{name} {style}", ["advise", "--effort", "deep", "-"], text
        grade = GRADES[2] if board in known else dice.choice(GRADES)
        deal = ["generate", "--size", f"{width}x{height}", "--mines", str(mines), "--seed", str(index), *grade]
        yield "deal", " ".join([name, *grade]), deal, ""
    for size, mines, grade in HOPELESS:
        deal = ["generate", "--size", size, "--mines", str(mines), "--seed", "1", *grade]
        yield "deal", " ".join([f"{size}/{mines}", *grade]), deal, ""


def in_games(arguments, stdin):
    """The median over five turns, each of the request and then of 500 games, since a machine's speed varies."""
    games = ["simulate", *CLASSIC, "--seed", "1", "--count", "500"]
    return median(seconds(arguments, stdin) / seconds(games) for _ in range(5))


def main(count="500", seed="2"):
    times = {}
    for kind, name, arguments, stdin in cases(int(count), int(seed)):
        times.setdefault(kind, []).append((seconds(arguments, stdin), name, arguments, stdin))
    for kind, runs in times.items():
        ratios = [(in_games(*request), name) for _, name, *request in sorted(runs, reverse=True)[:4]]
        slowest = "; ".join(f"{name}: {ratio:.1f}" for ratio, name in sorted(ratios, reverse=True))
        print(f"{kind}, in times 500 Expert games: {slowest}")


if __name__ == "__main__":
    main(*sys.argv[1:])
