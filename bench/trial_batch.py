"""Times a batch beside numpy, with slips or decimals, and from 10,000 squares to the limits, on a 256 MB heap."""

import json
import pathlib
import subprocess
import zipfile

import numpy as np
from servers import get, scratch, service
from trial_speed import Timer, curl, medians, report, timed

BATCH = "/squares/verify/batch?show="


def post(url: str, body: pathlib.Path) -> dict:
    return json.loads(subprocess.check_output(["curl", "-sSf", "-X", "POST", "-T", str(body), url]))


def upload(url: str, body: pathlib.Path) -> Timer:
    return curl(url, "-X", "POST", "-T", str(body))


def numpy_counts(path: pathlib.Path) -> list[int]:
    """The same four counts. Every step works on all the squares at once."""
    squares = np.loadtxt(path, dtype=np.int64).reshape(-1, 4, 4)
    diagonals = [squares.trace(0, 1, 2)[:, None], squares[:, ::-1].trace(0, 1, 2)[:, None]]
    sums = np.concatenate([squares.sum(1), squares.sum(2), *diagonals], axis=1)
    cells = np.sort(squares.reshape(-1, 16))
    magic = squares[(sums == sums[:, :1]).all(1) & (cells[:, 1:] != cells[:, :-1]).all(1)]
    # Cells of 1 to 16 take four bits each, so one 64-bit integer stands for a square.
    digits = (magic - 1).astype(np.uint64)
    weights = np.uint64(16) ** np.arange(16, dtype=np.uint64).reshape(4, 4)
    turns = [np.rot90(side, k).ravel() for side in (weights, weights.T) for k in range(4)]
    keys = digits.reshape(-1, 16) @ np.stack(turns, axis=1)
    return [len(squares), len(magic), len(np.unique(keys[:, 0])), len(np.unique(keys.min(1)))]


def as_blocks(squares: np.ndarray) -> str:
    return "".join("".join(" ".join(map(str, row)) + "\n" for row in square) + "\n" for square in squares.tolist())


def beside_numpy(url: str, folder: pathlib.Path, squares: np.ndarray) -> None:
    tenfold = np.tile(squares, (10, 1, 1))
    (folder / "blocks.txt").write_text(as_blocks(tenfold))
    np.savetxt(folder / "lists.txt", tenfold.reshape(-1, 16), fmt="%d")
    for name in ("blocks", "lists"):
        path = folder / f"{name}.txt"
        assert list(post(url + BATCH + "none", path).values())[:4] == numpy_counts(path) == [70_400, 70_400, 7_040, 880]
        ours, theirs = medians([upload(url + BATCH + "none", path), timed(lambda path=path: numpy_counts(path))])
        report(f"70,400 squares of order 4, as {name}", ours, "numpy's loadtxt and the checks", theirs)


def slips(url: str, folder: pathlib.Path, squares: np.ndarray) -> None:
    """60,000 squares keep the decimals within the limit of 1,000,000 such cells."""
    count = 60_000
    clean = np.resize(squares, (count, 4, 4))
    spots = (np.arange(count), *np.random.default_rng(1).integers(4, size=(2, count)))
    wrong, mistyped = clean.copy(), clean.astype(str)
    wrong[spots] += 1
    mistyped[spots] = "1o6"
    kinds = {
        "clean": (clean, count),
        "a wrong number in each": (wrong, 0),
        "a mistyped cell in each": (mistyped, 0),
        "decimals": (clean / 10, count),
    }
    paths = [folder / f"slips-{k}.txt" for k in range(len(kinds))]
    for path, (source, magic) in zip(paths, kinds.values(), strict=True):
        path.write_text(as_blocks(source))
        answer = post(url + BATCH + "none", path)
        assert (answer["count"], answer["magic"]) == (count, magic)
    for show in ("none", "all"):
        times = medians([upload(url + BATCH + show, path) for path in paths], 7, 4)
        for kind, time in zip(kinds, times, strict=True):
            what = f"{count:,} of order 4, show={show}, {kind}"
            print(f"{what:54} {time:8.1f} ms   {time / times[0]:6.2f} x the clean one", flush=True)


def growth(url: str, folder: pathlib.Path, squares: np.ndarray) -> None:
    different = np.concatenate([squares + shift for shift in range(15)])
    shuffled = np.random.default_rng(1).permuted(different.reshape(-1, 16), axis=1).reshape(-1, 4, 4)
    path = folder / "growth.txt"
    for kind, source, show in (("magic", different, "none"), ("magic", different, "all"), ("failing", shuffled, "all")):
        costs = []
        for count in (10_000, 30_000, 100_000):
            path.write_text(as_blocks(source[:count]))
            costs.append(1000 * medians([upload(url + BATCH + show, path)], 3, 2)[0] / count)
        print(f"{kind}, show={show}: " + ", ".join(f"{cost:.1f}" for cost in costs) + " us a square", flush=True)


def largest(url: str, folder: pathlib.Path) -> None:
    path = folder / "largest.txt"
    for query, count, divisor in (("n=7", 100_000, 1), ("n=1000&method=franklin", 5, 1), ("n=7", 25_000, 4)):
        square = np.array(json.loads(get(f"{url}/squares?{query}"))["square"])
        path.write_text(as_blocks((square / divisor if divisor > 1 else square)[None]) * count)
        cells = "decimals" if divisor > 1 else "integers"
        print(f"{count:,} of {query}, {cells}, show=all: {upload(url + BATCH + 'all', path)():.1f} s", flush=True)


def a_class(url: str, folder: pathlib.Path, squares: np.ndarray) -> None:
    """A zip of 1,000 small files must be marked within 2 s."""
    path = folder / "class.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        for k, square in enumerate(squares[:1000]):
            packed.writestr(f"class/student-{k}.txt", as_blocks(square[None]))
    for marking in ("", "&n=4&numbers=normal&require=associative&method=auto&format=csv"):
        timer = upload(url + BATCH + "all" + marking, path)
        first, later = timer(), timer()
        print(f"a zip of 1,000 files, show=all{marking}: {first:.2f} s, then {later:.2f} s", flush=True)
        assert first < 2
    assert post(url + BATCH + "none", path)["passed"] == 1000


if __name__ == "__main__":
    with service("256m") as server, scratch() as files:
        (files / "empty").write_text("")
        all_of_four = np.array(post(server.url + "/squares/solve?n=4&limit=10000", files / "empty")["solutions"])
        beside_numpy(server.url, files, all_of_four)
        slips(server.url, files, all_of_four)
        growth(server.url, files, all_of_four)
        largest(server.url, files)
        a_class(server.url, files, all_of_four)
