"""No-guess boards beside Tatham's Mines, their quality, and how the cost grows."""

import resource
from statistics import mean

from common import GAME, TATHAM, cpu_seconds, json_lines


def ours(size, mines, count):
    options = ["--size", size, "--mines", str(mines), "--count", str(count)]
    seconds, output = cpu_seconds([GAME, "generate", "--json", "--seed", "1", *options])
    return seconds / count * 1000, output


def border_density(board):
    rows = board["rows"]
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])
    return border.count("*") / len(border) * board["width"] * board["height"] / board["mines"]


def main():
    # First, because the peak is that of every child so far.
    small, large = ours("316x316", 14_978, 60)[0], ours("1000x1000", 150_000, 12)[0]
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"15% mines: 316x316 {small:.1f} ms, 1000x1000 {large:.0f} ms, {large / small:.1f} times, {peak:.0f} MiB")
    for size, mines, count in [
        ("30x16", 99, 1000),
        ("30x16", 130, 1000),
        ("30x16", 170, 300),
        ("100x100", 2000, 50),
        ("400x400", 32000, 4),
    ]:
        own, output = ours(size, mines, count)
        boards = json_lines(output)
        peer = cpu_seconds([TATHAM, "--generate", str(count), f"{size}n{mines}#1"])[0] / count * 1000
        print(
            f"{size}/{mines}: ours {own:.2f} ms, Tatham {peer:.1f} ms, {peer / own:.1f} times faster; "
            f"3BV {mean(board['3bv'] for board in boards):.0f}, border {mean(map(border_density, boards)):.2f}"
        )


if __name__ == "__main__":
    main()
