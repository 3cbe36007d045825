"""Each route's costliest requests, on a 256 MB heap: alone, abandoned, and three and thirty at once."""

import collections
import random
import re
import socket
import string
import sys
import time

from bursts import SEARCH_SECONDS, ask, grid, together
from servers import Server, get, service
from workbooks import COSTLY

MOST_HANG_UP_SECONDS = 1
# A hang-up waits in the socket, behind the rest of the body.
# These bodies take seconds to read, so their wait is only reported.
SLOW_TO_READ = ("cube of fractions",)
# A workbook may be refused as damaged or too large.
WORKBOOK_STATUSES = (200, 400, 413, 422)


def requests(app: Server) -> dict[str, tuple[str, bytes | None]]:
    large = get(app.url + "/squares?n=999&format=csv")
    decimals = large.replace(b",", b".5,").replace(b"\n", b".5\n")
    long_integers = get(app.url + f"/squares?n=999&format=csv&first={10**17}")
    cube = get(app.url + "/cubes?n=100&format=csv")
    letters = [f"{letter}+1" for letter in string.ascii_letters] + ["?"] * 48
    sums = "+".join(string.ascii_letters[:29])
    dice = random.Random(1)
    long_terms = (
        "+".join(f"{dice.randrange(10**8, 10**9)}{letter}" for letter in dice.sample(string.ascii_letters, 5))
        for _ in range(100)
    )
    mersenne = [str(2**power - 1) for power in (521, 607, 1279, 2203, 2281, 3217)]
    return {
        "random square": ("/squares?n=1000&method=random&rows=1", None),
        "compact square": ("/squares?n=6&require=compact&sum=114", None),
        "pandiagonal square": ("/squares?n=6&require=pandiagonal&sum=120", None),
        "steps": ("/squares/steps?n=100", None),
        "birthday": ("/squares/birthday?top=999,999,999,999", None),
        "birthday with zeros": ("/squares/birthday?top=0,0,999,999", None),
        "too few numbers": ("/puzzles?n=5&numbers=whole&count=12&max=26", None),
        "hard puzzles": ("/puzzles?n=8&difficulty=hard&count=60&format=pdf", None),
        "book": ("/puzzles/book?format=pdf", b'{"sections": [{"n": 8, "difficulty": "hard", "count": 300}]}'),
        "algebra": ("/squares/solve?limit=10000", " ".join(letters).encode()),
        "algebra with long multiples": ("/squares/solve", " ".join(long_terms).encode()),
        "count": ("/squares/solve?countOnly=true", grid(5, "?")),
        "figure": ("/figures/hexagon-19/solve?numbers=-9..9", b"[" + b"null," * 18 + b"null]"),
        "figure sheet": ("/figures/star-12/puzzles?clues=3&count=60&format=pdf", None),
        "products": ("/squares/solve?operation=product&sum=302400", grid(5, "?")),
        "factorising": ("/squares/solve?operation=product", f"{(2**521 - 1) * (2**2203 - 1)} ".encode() + b"? " * 8),
        "endless search": ("/squares/solve?require=pandiagonal", b"1,2," + grid(40, "?")[4:]),
        "search with a total": ("/squares/solve?require=associative,pandiagonal&sum=40000", grid(40, "?")),
        "render": ("/squares/render?totals=true", b"1e999" + grid(40, "1")[1:]),
        "long numbers": ("/squares/verify", grid(280, "1e999")),
        "verify with letters": ("/squares/verify", grid(75, sums)),
        "cube": ("/cubes?n=464&format=npy", None),
        "cube of decimals": ("/cubes/verify", re.sub(rb"\d+", rb"\g<0>.5", cube)),
        "cube of fractions": ("/cubes/verify", re.sub(rb"\d+", rb"\g<0>/7", cube)),
        "cube of long numbers": ("/cubes/verify", (b"1e999 " * 43 + b"\n") * 43**2),
        "batch of slips": ("/squares/verify/batch", b"16 3 2 13\n5 11 11 8\n9 6 7 12\n4 15 14 1\n\n" * 100_000),
        "batch of primes": ("/squares/verify/batch", (" ".join(mersenne + ["3", "5", "7"]) + "\n").encode() * 10),
        "batch of large squares": ("/squares/verify/batch", b"\n".join([large] * 4 + [decimals])),
        "batch of long integers": ("/squares/verify/batch", b"\n".join([long_integers] * 5)),
    }


def is_chosen(name: str) -> bool:
    """With no arguments, all are. `workbook` chooses all the workbooks."""
    return not sys.argv[1:] or name in sys.argv[1:] or name.split(":")[0] in sys.argv[1:]


def after_hang_up(app: Server, path: str, body: bytes | None) -> float:
    """How long slots stay taken after a client leaves, a little after sending its request."""
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body or b'')}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", app.port)) as client:
        client.sendall(head.encode() + (body or b""))
        time.sleep(0.3)
    start = time.monotonic()
    while app.metric("magic_slots_used"):
        time.sleep(0.02)
    return time.monotonic() - start


def trial(app: Server, name: str, path: str, body: bytes | None, statuses: tuple[int, ...] = (200, 422)) -> bool:
    lingered = after_hang_up(app, path, body)
    start = time.monotonic()
    status, _ = ask(app, path, body)
    seconds = time.monotonic() - start
    crowds = [
        collections.Counter(status for status, _ in together([lambda: ask(app, path, body)] * size)) for size in (3, 30)
    ]
    counts = "; ".join(", ".join(f"{count} × {each}" for each, count in crowd.items()) for crowd in crowds)
    print(f"{name:32} {status} in {seconds:4.1f} s; free {lingered:.1f} s after a hang-up; {counts}", flush=True)
    return (
        status in statuses
        and seconds < SEARCH_SECONDS
        and (lingered < MOST_HANG_UP_SECONDS or name in SLOW_TO_READ)
        and not any(500 in crowd for crowd in crowds)
    )


if __name__ == "__main__":
    with service("256m") as server:
        chosen = {name: each for name, each in requests(server).items() if is_chosen(name)}
        failed = [name for name, request in chosen.items() if not trial(server, name, *request)]
        for kind, make in COSTLY.items():
            name = f"workbook: {kind}"
            if is_chosen(name) and not trial(server, name, "/squares/verify", make(), WORKBOOK_STATUSES):
                failed.append(name)
        assert not failed, failed
        assert all(" INFO " in line for line in server.output().splitlines()), server.output()
