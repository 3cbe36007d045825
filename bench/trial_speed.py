"""Times making and verifying over loopback, as warm medians, beside the peers. The client is curl."""

import io
import json
import pathlib
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import numpy as np
from servers import get, nginx, scratch, service

Timer = Callable[[], float]


def curl(url: str, *options: str) -> Timer:
    command = ["curl", "-sSf", "-o", "/dev/null", "-w", "%{time_total}", *options, url]
    return lambda: float(subprocess.check_output(command))


def timed(work: Callable[[], object]) -> Timer:
    def run() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return run


def medians(timers: list[Timer], runs: int = 21, warm: int = 10) -> list[float]:
    """In milliseconds. The timers take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[timer() for timer in timers] for _ in range(warm + runs)][warm:]
    return [1000 * statistics.median(times) for times in zip(*rounds, strict=True)]


def report(what: str, ours: float, peer: str, theirs: float) -> None:
    print(f"{what:42} {ours:8.1f} ms   {peer:34} {theirs:8.1f} ms   {theirs / ours:6.2f} x", flush=True)


def siamese(n: int) -> np.ndarray:
    i, j = np.ogrid[:n, :n]
    i, j = i.astype(np.int32), j.astype(np.int32)
    return n * ((i + j + n // 2 + 1) % n) + (i + 2 * j + 1) % n + 1


def numpy_verify(path: pathlib.Path) -> None:
    square = np.loadtxt(path, delimiter=",", dtype=np.int64)
    sums = np.concatenate([square.sum(0), square.sum(1), [square.trace(), square[::-1].trace()]])
    seen = np.zeros(square.size + 1, dtype=bool)
    assert (sums == sums[0]).all() and square.min() >= 1 and square.max() <= square.size
    seen[square.ravel()] = True
    assert seen[1:].all()


def making(url: str, folder: pathlib.Path) -> None:
    csv, npy = url + "/squares?n=2001&format=csv", url + "/squares?n=4001&format=npy"
    (folder / "a.csv").write_bytes(get(csv))
    (folder / "a.npy").write_bytes(get(npy))
    assert np.array_equal(np.load(folder / "a.npy"), siamese(4001)) and siamese(3).dtype == np.int32
    savetxt = timed(lambda: np.savetxt(io.BytesIO(), siamese(2001), fmt="%d", delimiter=","))
    printing = "fprintf(f, [repmat('%d,', 1, 2000) '%d\\n'], magic(2001)')"
    script = f"f = fopen('/dev/null', 'w'); tic; {printing}; fclose(f); disp(toc)"
    octave = ["octave-cli", "--no-history", "--eval", script]
    with nginx(folder) as files:
        ours, limit, saved = medians([curl(csv), curl(files.url + "/a.csv"), savetxt], 31)
        report("CSV, order 2,001", ours, "numpy and savetxt", saved)
        report("", ours, "Octave's magic and fprintf", *medians([lambda: float(subprocess.check_output(octave))], 3, 0))
        report("", ours, "nginx, from a file", limit)
        ours, limit, built = medians([curl(npy), curl(files.url + "/a.npy"), timed(lambda: siamese(4001))])
        report("npy, order 4,001", ours, "numpy, in memory", built)
        report("", ours, "nginx, from a file", limit)


def evenness(url: str, _: pathlib.Path) -> None:
    """Per byte, since the methods' orders differ by one or two, and the formats' lengths differ."""
    queries = ["n=2001&method=siamese&format=csv", "n=2001&format=json", "n=2001&format=txt"]
    for n in (2000, 2001, 2002, 2003):
        methods = [method["id"] for method in json.loads(get(f"{url}/methods?n={n}"))][1:]
        queries += [f"n={n}&method={method}&format=csv" for method in methods if n < 2003 or method == "pandiagonal"]
    queries += [f"n={n}&method=bimagic&format=csv" for n in (1800, 2025, 2048)]
    queries = [*dict.fromkeys(queries), "n=1000&format=csv"]
    sizes = [*(len(get(f"{url}/squares?{query}")) for query in queries), 888_888_898]
    queries.append("n=10000&format=csv")
    times = medians([curl(f"{url}/squares?{query}") for query in queries], warm=5)
    costs = [ms / size for ms, size in zip(times, sizes, strict=True)]
    for query, cost in zip(queries, costs, strict=True):
        print(f"{query:42} {cost * 1e6:8.3f} ns a byte   {cost / costs[0]:5.2f} x Siamese CSV", flush=True)


def verifying(url: str, folder: pathlib.Path) -> None:
    def upload(name: str, body: bytes) -> Timer:
        (folder / name).write_bytes(body)
        return curl(url + "/squares/verify", "-X", "POST", "-T", str(folder / name))

    ours = upload("a.csv", get(url + "/squares?n=2001&format=csv"))
    ours_ms, numpy_ms = medians([ours, timed(lambda: numpy_verify(folder / "a.csv"))], 11, 6)
    report("Verify CSV, order 2,001", ours_ms, "numpy's loadtxt and the checks", numpy_ms)
    for n in (248, 500, 1000):
        perfect = upload("p.csv", get(f"{url}/squares?n={n}&method=most-perfect&format=csv"))
        sevens = upload("s.csv", (b"7," * (n - 1) + b"7\n") * n)
        costs = [ms * 1e6 / n**2 for ms in medians([perfect, sevens], 3, 2)]
        print(f"Every property, order {n:4}: {costs[0]:.0f} ns a cell if most-perfect, {costs[1]:.0f} if all 7s")


def searching(url: str, _: pathlib.Path) -> None:
    def fresh() -> float:
        return curl(f"{url}/squares?n=1000&method=random&format=csv&seed={random.getrandbits(31)}")()

    ours, plain = medians([fresh, curl(url + "/squares?n=999&method=siamese&format=csv")])
    print(f"Random CSV, order 1,000: {ours:.1f} ms, {ours / plain:.1f} x Siamese at order 999 ({plain:.1f} ms)")
    seconds = [curl(f"{url}/squares?n={n}&method=prime")() for n in range(3, 41)]
    print(f"Primes, once each: {1000 * seconds[-1]:.0f} ms at order 40, and {1000 * max(seconds):.0f} at most from 3")


if __name__ == "__main__":
    with service("256m") as server, scratch() as files:
        # Warms the framework's own code, which a handful of large requests would leave interpreted.
        subprocess.run(
            ["wrk", "-t1", "-c2", "-d15s", server.url + "/squares?n=3&method=random"], capture_output=True, check=True
        )
        for part in (making, evenness, verifying, searching):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(server.url, files)
