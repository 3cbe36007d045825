"""Times cubes near order 400 on a 128 MB heap: as CSV beside a Siamese square, and as npy beside numpy."""

import io
import json
import subprocess
from collections.abc import Callable

import numpy as np
from servers import get, nginx, scratch, service
from trial_speed import curl, medians, report, timed

MOST_CSV_RATIO = 1.5
JUDGED_ORDER = 400
# It has about as many cells as the cubes, and numbers of the same length.
SIAMESE = "/squares?n=8001&method=siamese&format=csv"

# The multiples of the singly even construction for u = 0, 1 and 2, by octant.
FIRST_MULTIPLES = [[7, 3, 6, 2, 5, 1, 4, 0], [3, 7, 2, 6, 1, 5, 0, 4], [0, 1, 3, 2, 5, 4, 6, 7]]


def axes(n: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The layer, the row and the column, as int32 arrays that broadcast."""
    count = np.arange(n, dtype=np.int32)
    return count[:, None, None], count[:, None], count


def odd(n: int) -> np.ndarray:
    """Each digit's row depends only on i − j or i + j, so the rows are made once and then gathered."""
    i, j, k = axes(n)
    by_difference = n * n * ((j + k) % n) + n * ((j - k - 1) % n) + 1
    by_sum = (j + k + 1) % n
    cube = by_difference[((i - j) % n)[..., 0]]
    cube += by_sum[((i + j) % n)[..., 0]]
    return cube


def doubly_even(n: int) -> np.ndarray:
    """The formula as it is written: count, and then count backwards where the mask says."""
    i, j, k = ((axis + 1) // 2 % 2 == 1 for axis in axes(n))
    cube = np.arange(1, n**3 + 1, dtype=np.int32).reshape(n, n, n)
    return np.subtract(n**3 + 1, cube, out=cube, where=i ^ j ^ k)


def doubly_even_tuned(n: int) -> np.ndarray:
    """Each cell is written once: a layer is the layer four before it, plus or minus 4n²."""
    i, j, k = axes(n)
    backwards = ((i[:4] + 1) // 2 + (j + 1) // 2 + (k + 1) // 2) % 2 == 1
    count = n * n * i[:4] + n * j + k + 1
    step = np.where(backwards, np.int32(-4 * n * n), np.int32(4 * n * n))
    cube = np.empty((n // 4, 4, n, n), dtype=np.int32)
    cube[0] = np.where(backwards, n**3 + 1 - count, count)
    for group in range(1, n // 4):
        np.add(cube[group - 1], step, out=cube[group])
    return cube.reshape(n, n, n)


def singly_even(n: int) -> np.ndarray:
    t = n // 2
    i, j, k = axes(t)
    small = odd(t)
    later = [range(8) if u % 2 else range(7, -1, -1) for u in range(3, t)]
    raised = t**3 * np.array([*FIRST_MULTIPLES, *later], dtype=np.int32)
    halves = (slice(0, t), slice(n - 1, t - 1, -1))
    cube = np.empty((n, n, n), dtype=np.int32)
    for octant in range(8):
        rows = raised[(j + k) % t, octant]
        part = cube[halves[octant // 4], halves[octant // 2 % 2], halves[octant % 2]]
        np.add(small, rows[((i - j) % t)[..., 0]], out=part)
    return cube


BUILDERS: list[tuple[int, Callable[[int], np.ndarray]]] = [
    (400, doubly_even),
    (400, doubly_even_tuned),
    (401, odd),
    (402, singly_even),
]


def length(url: str) -> int:
    return int(subprocess.check_output(["curl", "-sSf", "-o", "/dev/null", "-w", "%{size_download}", url]))


def as_csv(url: str) -> list[str]:
    """Gives the targets that were missed."""
    orders = sorted({n for n, _ in BUILDERS})
    addresses = [url + SIAMESE, *(f"{url}/cubes?n={n}&format=csv" for n in orders)]
    times = medians([curl(address) for address in addresses], 9, 3)
    square, *cubes = (1e6 * ms / length(address) for ms, address in zip(times, addresses, strict=True))
    print(f"CSV, Siamese square of order 8,001 {square:8.2f} ns a byte")
    costs = dict(zip(orders, cubes, strict=True))
    for n, cost in costs.items():
        print(f"CSV, cube of order {n:<15} {cost:8.2f} ns a byte   {cost / square:5.2f} x the square", flush=True)
    return ["CSV"] if costs[JUDGED_ORDER] > MOST_CSV_RATIO * square else []


def as_npy(url: str) -> list[str]:
    """Gives the targets that were missed."""
    missed = []
    for n, build in BUILDERS:
        address = f"{url}/cubes?n={n}&format=npy"
        served, built = np.load(io.BytesIO(get(address))), build(n)
        assert served.dtype == built.dtype and np.array_equal(served, built), build.__name__
        del served, built
        ours, theirs = medians([curl(address), timed(lambda n=n, build=build: build(n))], 9, 3)
        report(f"npy, order {n}", ours, f"numpy, {build.__name__}", theirs)
        # The tuned builder is only reported: it is quicker than nginx can send the same bytes.
        if build is doubly_even and ours >= theirs:
            missed.append(f"npy against {build.__name__}")
    return missed


def from_a_file(url: str) -> None:
    """What it takes only to move the bytes, which numpy does not have to do."""
    address = f"{url}/cubes?n={JUDGED_ORDER}&format=npy"
    with scratch() as folder, nginx(folder) as files:
        (folder / "a.npy").write_bytes(get(address))
        ours, limit = medians([curl(address), curl(files.url + "/a.npy")], 9, 3)
    report(f"npy, order {JUDGED_ORDER}", ours, "nginx, from a file", limit)


def verifying(url: str) -> None:
    body = get(url + "/cubes?n=100&format=csv")

    def verify() -> None:
        upload = ["curl", "-sSf", "--data-binary", "@-", url + "/cubes/verify"]
        assert json.loads(subprocess.check_output(upload, input=body))["magic"]

    print(f"Verify CSV, order 100: {medians([timed(verify)], 9, 3)[0]:.0f} ms")


if __name__ == "__main__":
    with service("128m") as server:
        missed = as_csv(server.url) + as_npy(server.url)
        from_a_file(server.url)
        verifying(server.url)
        assert "OutOfMemoryError" not in server.output()
        assert not missed, missed
