"""Has a grid completed by the service or by Choco, and checks the service's answer."""

import json
import pathlib
import subprocess
import urllib.request

CHOCO_SECONDS = 10
Grid = list[list[int | None]]


def check(clues: Grid, square: list[list[int]], pandiagonal: bool) -> None:
    n = len(clues)
    cells = sum(square, [])
    shifts = range(n if pandiagonal else 1)
    falling = [[square[k][(shift + k) % n] for k in range(n)] for shift in shifts]
    rising = [[square[k][(shift - 1 - k) % n] for k in range(n)] for shift in shifts]
    assert sorted(cells) == list(range(1, n * n + 1))
    assert len({sum(line) for line in [*square, *zip(*square, strict=True), *falling, *rising]}) == 1
    assert all(clue in (None, cell) for clue, cell in zip(sum(clues, []), cells, strict=True))


def by_service(url: str, clues: Grid, pandiagonal: bool = False) -> bool:
    query = "?numbers=normal&require=pandiagonal" if pandiagonal else ""
    with urllib.request.urlopen(f"{url}/squares/solve{query}", json.dumps(clues).encode()) as answer:
        solutions = json.load(answer)["solutions"]
    for square in solutions:
        check(clues, square, pandiagonal)
    return bool(solutions)


def by_choco(_url: str, clues: Grid, pandiagonal: bool = False) -> bool:
    classpath = "target/classes:target/test-classes:" + pathlib.Path("target/classpath").read_text()
    text = "; ".join(" ".join(str(cell or "?") for cell in row) for row in clues)
    command = ["java", "-cp", classpath, "org.magicsquares.algorithm.solve.ChocoOnce", str(CHOCO_SECONDS), text]
    required = ["PANDIAGONAL"] if pandiagonal else []
    return subprocess.check_output(command + required).split()[-1] == b"true"
