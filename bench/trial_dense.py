"""Completes grids dug from random squares. Give `choco`, or another release's jar, to try that instead."""

import json
import os
import random
import statistics
import sys
import time
from collections.abc import Callable

from completing import Grid, by_choco, by_service
from servers import JAR, get, service

ORDERS = (12, 15, 20, 25, 30)
PERCENTS = (50, 60, 70)
SEEDS = [int(seed) for seed in os.environ.get("SEEDS", "101 102 103 104").split()]


def dug(url: str, order: int, percent: int, seed: int) -> Grid:
    square = json.loads(get(f"{url}/squares?n={order}&method=random&seed={seed}"))["square"]
    for cell in random.Random(f"{order} {percent} {seed}").sample(range(order**2), order**2 * (100 - percent) // 100):
        square[cell // order][cell % order] = None
    return square


def completed(url: str, solve: Callable[[str, Grid], bool]) -> float:
    """The share of the grids."""
    seconds = []
    for percent in PERCENTS:
        counts = dict.fromkeys(ORDERS, 0)
        for order in ORDERS:
            for seed in SEEDS:
                clues = dug(url, order, percent, seed)
                start = time.monotonic()
                if solve(url, clues):
                    counts[order] += 1
                    seconds.append(time.monotonic() - start)
        print(f"{percent}% left: {sum(counts.values())} of {len(ORDERS) * len(SEEDS)}; by order, {counts}", flush=True)
    if seconds:
        print(f"When completed: a median of {statistics.median(seconds):.1f} s, and {max(seconds):.1f} s at most")
    return len(seconds) / (len(PERCENTS) * len(ORDERS) * len(SEEDS))


peer = sys.argv[1] if len(sys.argv) > 1 else None
with service("256m", ("-jar", JAR if peer in (None, "choco") else peer)) as app:
    share = completed(app.url, by_choco if peer == "choco" else by_service)
assert peer or share >= 0.9
