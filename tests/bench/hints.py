"""What a hint costs, in exact solves of the same position, and how hard its steps are."""

from collections import Counter
from statistics import median

from common import GAME, cpu_seconds, json_lines
from positions import expert_positions


def main():
    positions = "".join(expert_positions(10_000))
    hints, solves = (json_lines(cpu_seconds([GAME, name, "--json", "-"], positions)[1]) for name in ("hint", "solve"))
    times, solve_us = [hint["hint_us"] for hint in hints], median(solve["solve_us"] for solve in solves)
    print(
        f"median hint {median(times):.0f} us, {median(times) / solve_us:.1f} solves; worst {max(times) / 1000:.1f} ms"
    )
    steps = [step for hint in hints for step in hint.get("steps", [])]
    kinds = Counter("the total" if step["uses_mine_count"] else min(len(step["numbers"]), 3) for step in steps)
    for kind, name in [(1, "one number"), (2, "two"), (3, "more"), ("the total", "the mine total")]:
        print(f"steps that cite {name}: {kinds[kind] / len(steps):.2%}")


if __name__ == "__main__":
    main()
