"""Bursts of requests that cost far more than their size, each on a fresh 256 MB heap, with liveness watched."""

import collections
import http.client
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from servers import Server, service

MOST_LIVENESS_SECONDS = 3
SEARCH_SECONDS = 20
Outcome = tuple[int, float]


def ask(app: Server, path: str, body: bytes | None = None, bytes_a_second: int = 0) -> Outcome:
    """The status, and the wait for it. The answer is read to its end, or slowly for ten seconds."""
    start = time.monotonic()
    connection = http.client.HTTPConnection("127.0.0.1", app.port, timeout=60)
    connection.request("GET" if body is None else "POST", path, body)
    answer = connection.getresponse()
    wait = time.monotonic() - start
    while answer.read(bytes_a_second // 10 or 1 << 20) and not (bytes_a_second and time.monotonic() > start + 10):
        time.sleep(0.1 if bytes_a_second else 0)
    connection.close()
    return answer.status, wait


def together(jobs: list[Callable[[], Outcome]]) -> list[Outcome]:
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: job(), jobs))


def grid(order: int, cell: str) -> bytes:
    return ((",".join([cell] * order) + "\n") * order).encode()


def endless_search(app: Server) -> socket.socket:
    """An order-40 solve that uses its whole budget."""
    body = b"1,2," + grid(40, "?")[4:]
    client = socket.create_connection(("127.0.0.1", app.port))
    head = f"POST /squares/solve?require=pandiagonal HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n"
    client.sendall(head.encode() + body)
    return client


def long_numbers(app: Server) -> list[Outcome]:
    return together([lambda: ask(app, "/squares/verify", grid(73, "1e999"))] * 100)


def slow_arithmetic(app: Server) -> list[Outcome]:
    outcomes = [ask(app, "/squares/verify", body) for body in (grid(280, "1e999"), grid(67, "1e-999"))]
    assert all(status == 200 and wait < SEARCH_SECONDS for status, wait in outcomes)
    return outcomes


def slow_readers(app: Server) -> list[Outcome]:
    return together([lambda: ask(app, "/squares/solve?limit=10000&sum=1000000", grid(10, "?"), 100_000)] * 10)


def lesson(app: Server) -> list[Outcome]:
    """Thirty pupils open a puzzle and ask for a hint, while the teacher prints sixty."""
    teacher = [lambda: ask(app, "/puzzles?n=5&difficulty=hard&count=60&format=pdf")]
    outcomes = together(teacher + [lambda: ask(app, "/puzzles?n=5&difficulty=hard")] * 30)
    hint = b"17,?,?,8,?\n?,5,?,?,16\n?,?,13,?,?\n10,?,?,21,?\n?,18,?,?,9"
    outcomes += together(teacher + [lambda: ask(app, "/squares/solve?numbers=normal", hint)] * 30)
    assert all(status == 200 for status, _ in outcomes)
    return outcomes


def class_cold_then_warm(app: Server) -> list[Outcome]:
    return lesson(app) + lesson(app)


def class_beside_long_searches(app: Server) -> list[Outcome]:
    clients = [endless_search(app) for _ in range(3)]
    outcomes = lesson(app)
    for client in clients:
        client.close()
    return outcomes


def hang_ups(app: Server) -> list[Outcome]:
    clients = [endless_search(app) for _ in range(4)]
    while app.metric('magic_slots_used{work="search"}') < 4:
        time.sleep(0.1)
    start = time.monotonic()
    for client in clients:
        client.close()
    while app.metric("magic_slots_used"):
        time.sleep(0.05)
    print(f"  the slots were free {time.monotonic() - start:.1f} s after the clients left")
    assert time.monotonic() - start < 2
    return [ask(app, "/puzzles?n=8&difficulty=hard&count=12")]


def worksheets(app: Server) -> list[Outcome]:
    return together([lambda: ask(app, "/puzzles?n=8&count=60&format=pdf")] * 24)


def watched(burst: Callable[[Server], list[Outcome]]) -> None:
    with service("256m") as app, ThreadPoolExecutor(1) as pool:
        done = threading.Event()

        def watch() -> list[Outcome]:
            return [ask(app, "/actuator/health/liveness") for _ in iter(lambda: done.wait(0.1), True)]

        while ask(app, "/actuator/health/readiness")[0] != 200:
            time.sleep(0.1)
        probes = pool.submit(watch)
        try:
            outcomes = burst(app)
        finally:
            done.set()
        waits = collections.defaultdict(list)
        for status, wait in outcomes:
            waits[status].append(wait)
        liveness = max(wait for _, wait in probes.result())
        counts = ", ".join(f"{len(each)} × {status} within {max(each):.1f} s" for status, each in sorted(waits.items()))
        print(f"{burst.__name__:28} {counts}; liveness within {liveness:.1f} s", flush=True)
        assert set(waits) <= {200, 503} and liveness < MOST_LIVENESS_SECONDS
        assert all(status == 200 for status, _ in probes.result())
        assert all(" INFO " in line for line in app.output().splitlines()), app.output()


BURSTS = [
    long_numbers,
    slow_arithmetic,
    slow_readers,
    class_cold_then_warm,
    class_beside_long_searches,
    hang_ups,
    worksheets,
]
