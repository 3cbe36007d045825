"""Completes grids dug from random squares. Give `choco`, or another release's jar, to try that instead."""

import json
import os
import pathlib
import random
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable

from servers import JAR, get, service

ORDERS = (12, 15, 20, 25, 30)
PERCENTS = (50, 60, 70)
SEEDS = [int(seed) for seed in os.environ.get("SEEDS", "101 102 103 104").split()]
CHOCO_SECONDS = 10
Grid = list[list[int | None]]


def dug(url: str, order: int, percent: int, seed: int) -> Grid:
    square = json.loads(get(f"{url}/squares?n={order}&method=random&seed={seed}"))["square"]
    for cell in random.Random(f"{order} {percent} {seed}").sample(range(order**2), order**2 * (100 - percent) // 100):
        square[cell // order][cell % order] = None
    return square


def check(clues: Grid, square: list[list[int]]) -> None:
    n = len(clues)
    cells = sum(square, [])
    diagonals = [[square[k][k] for k in range(n)], [square[k][-1 - k] for k in range(n)]]
    assert sorted(cells) == list(range(1, n * n + 1))
    assert len({sum(line) for line in [*square, *zip(*square, strict=True), *diagonals]}) == 1
    assert all(clue in (None, cell) for clue, cell in zip(sum(clues, []), cells, strict=True))


def by_service(url: str) -> Callable[[Grid], bool]:
    def solve(clues: Grid) -> bool:
        with urllib.request.urlopen(url + "/squares/solve", json.dumps(clues).encode()) as answer:
            solutions = json.load(answer)["solutions"]
        for square in solutions:
            check(clues, square)
        return bool(solutions)

    return solve


def by_choco(clues: Grid) -> bool:
    classpath = "target/classes:target/test-classes:" + pathlib.Path("target/classpath").read_text()
    text = "; ".join(" ".join(str(cell or "?") for cell in row) for row in clues)
    command = ["java", "-cp", classpath, "org.magicsquares.algorithm.solve.ChocoOnce", str(CHOCO_SECONDS), text]
    return subprocess.check_output(command).split()[-1] == b"true"


def completed(url: str, solve: Callable[[Grid], bool]) -> float:
    """The share of the grids."""
    seconds = []
    for percent in PERCENTS:
        counts = dict.fromkeys(ORDERS, 0)
        for order in ORDERS:
            for seed in SEEDS:
                clues = dug(url, order, percent, seed)
                start = time.monotonic()
                if solve(clues):
                    counts[order] += 1
                    seconds.append(time.monotonic() - start)
        print(f"{percent}% left: {sum(counts.values())} of {len(ORDERS) * len(SEEDS)}; by order, {counts}", flush=True)
    if seconds:
        print(f"When completed: a median of {statistics.median(seconds):.1f} s, and {max(seconds):.1f} s at most")
    return len(seconds) / (len(PERCENTS) * len(ORDERS) * len(SEEDS))


peer = sys.argv[1] if len(sys.argv) > 1 else None
with service("256m", ("-jar", JAR if peer in (None, "choco") else peer)) as app:
    share = completed(app.url, by_choco if peer == "choco" else by_service(app.url))
assert peer or share >= 0.9
