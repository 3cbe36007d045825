"""Completes pandiagonal grids from random clues. Give `choco`, or another release's jar, to try that instead."""

import os
import random
import statistics
import sys
import time

from completing import Grid, by_choco, by_service
from servers import JAR, service

ORDERS = [int(order) for order in os.environ.get("ORDERS", "12 16 20").split()]
MOST_CLUES = 5
GRIDS_OF_EACH = int(os.environ.get("GRIDS", "8"))


def with_clues(order: int, count: int, seed: int) -> Grid:
    """Any different numbers, in any cells. Nothing promises that the grid has a solution."""
    dice = random.Random(f"{order} {count} {seed}")
    cells = order**2
    clues = dict(zip(dice.sample(range(cells), count), dice.sample(range(1, cells + 1), count), strict=True))
    return [[clues.get(row * order + column) for column in range(order)] for row in range(order)]


def completed(url: str, order: int) -> float:
    """The share of the grids."""
    solve = by_choco if peer == "choco" else by_service
    counts = dict.fromkeys(range(1, MOST_CLUES + 1), 0)
    seconds = []
    for count in counts:
        for seed in range(GRIDS_OF_EACH):
            start = time.monotonic()
            if solve(url, with_clues(order, count, seed), pandiagonal=True):
                counts[count] += 1
                seconds.append(time.monotonic() - start)
    grids = MOST_CLUES * GRIDS_OF_EACH
    times = f"; a median of {statistics.median(seconds):.2f} s, and {max(seconds):.1f} s at most" if seconds else ""
    print(f"Order {order}: {len(seconds)} of {grids}; by clues, {counts}{times}", flush=True)
    return len(seconds) / grids


peer = sys.argv[1] if len(sys.argv) > 1 else None
with service("256m", ("-jar", JAR if peer in (None, "choco") else peer)) as app:
    shares = [completed(app.url, order) for order in ORDERS]
assert peer or min(shares) >= 0.85
