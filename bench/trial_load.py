"""The bursts, then 200 clients for a minute. It fails on a wrong byte, a 500, a logged warning or a slot left taken."""

import collections
import http.client
import json
import random
import statistics
import threading
import time
import zlib

from bursts import BURSTS, watched
from servers import get, service

CLIENTS = 200
SECONDS = 60
BLOCK = 1 << 20
LARGE = "/squares?n=10000&format=csv"


class Load:
    def __init__(self, server):
        self.server = server
        self.outcomes = collections.Counter()
        self.waits = collections.defaultdict(list)
        self.small = {n: get(f"{server.url}/squares?n={n}") for n in range(3, 40)}
        self.large = list(self.checksums(self.ask("GET", LARGE)))
        held = get(server.url + "/squares?n=1000&format=csv")
        self.uploads = [
            get(server.url + "/squares?n=2001&format=csv"),
            held,
            held.replace(b",", b".5,").replace(b"\n", b".5\n"),
        ]
        self.deadline = time.monotonic() + SECONDS

    def ask(self, method: str, path: str, body: bytes | None = None) -> http.client.HTTPResponse:
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        connection.request(method, path, body, {"Connection": "close"})
        return connection.getresponse()

    def admitted(self, kind: str, method: str, path: str, body: bytes | None = None) -> http.client.HTTPResponse | None:
        start = time.monotonic()
        answer = self.ask(method, path, body)
        self.outcomes[kind, answer.status] += 1
        self.waits[kind, answer.status].append(time.monotonic() - start)
        if answer.status == 503:
            assert answer.headers["Retry-After"] and json.load(answer)["status"] == 503
            time.sleep(1)
            return None
        return answer

    @staticmethod
    def checksums(answer: http.client.HTTPResponse):
        return map(zlib.crc32, iter(lambda: answer.read(BLOCK), b""))

    def small_square(self) -> None:
        n = random.randrange(3, 40)
        assert self.admitted("small", "GET", f"/squares?n={n}").read() == self.small[n]

    def health(self) -> None:
        assert json.load(self.admitted("health", "GET", "/actuator/health"))["status"] == "UP"

    def download(self) -> None:
        if answer := self.admitted("download", "GET", LARGE):
            assert list(self.checksums(answer)) == self.large

    def hang_up(self) -> None:
        if answer := self.admitted("hang-up", "GET", LARGE):
            assert next(self.checksums(answer)) == self.large[0]
            answer.close()

    def slow_reader(self) -> None:
        if answer := self.admitted("slow reader", "GET", LARGE):
            for _ in range(25):
                answer.read(100)
                time.sleep(1)
            answer.close()

    def upload(self) -> None:
        if answer := self.admitted("upload", "POST", "/squares/verify", random.choice(self.uploads)):
            assert json.load(answer)["magic"] is True

    def search(self) -> None:
        if answer := self.admitted("search", "GET", "/squares?n=1000&method=random&rows=1&format=txt"):
            assert sum(map(int, answer.read().split())) == 500_000_500

    def bad_input(self) -> None:
        if random.random() < 0.5:
            answer = self.admitted("bad input", "GET", "/squares?n=5&method=%0A2026-01-01%20ERROR%20forged")
        else:
            answer = self.admitted("bad input", "POST", "/squares/verify", b"\xff" + random.randbytes(2000))
        assert answer.status == 400 and json.load(answer)["detail"]

    def client(self) -> None:
        heavy = [self.download, self.hang_up, self.slow_reader, self.upload, self.search]
        while time.monotonic() < self.deadline:
            job = random.choice([self.small_square] * 8 + [self.health, self.bad_input] * 2 + heavy)
            try:
                job()
            except (
                AssertionError,
                AttributeError,
                OSError,
                ValueError,
                KeyError,
                http.client.HTTPException,
            ) as failure:
                self.outcomes["FAILED " + job.__name__, repr(failure)] += 1
            time.sleep(0.2)


for burst in BURSTS:
    watched(burst)

with service("256m") as app:
    load = Load(app)
    threads = [threading.Thread(target=load.client) for _ in range(CLIENTS)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for (name, status), count in sorted(load.outcomes.items(), key=str):
        waits = sorted(load.waits[name, status]) or [0]
        median, tail = 1000 * statistics.median(waits), 1000 * waits[len(waits) * 99 // 100]
        print(f"{name:12} {status} {count:6} times; status line after {median:6.0f} ms (median), {tail:6.0f} ms (99%)")
    time.sleep(2)
    print("slots taken afterwards:", taken := app.metric("magic_slots_used"))
    for first in range(10_000):
        get(f"{app.url}/squares?n=40&first={first}")
    print("cache after 10,000 different requests:", weight := app.metric("magic_cache_weight"), "bytes")
    noise = [line for line in app.output().splitlines() if " INFO " not in line]
    print("log lines above INFO:", len(noise), *noise[:20], sep="\n")
    assert not any(name.startswith("FAILED") for name, _ in load.outcomes)
    assert taken == 0 and weight <= 32 << 20 and not noise
