"""Times a book of 100 puzzles, in three orders and three grades, on a 256 MB heap."""

import json

from bursts import ask
from servers import service

SECTIONS = [
    {"n": order, "difficulty": grade, "count": 12 if (order, grade) == (4, "easy") else 11}
    for order in (4, 5, 6)
    for grade in ("easy", "medium", "hard")
]

PAPERBACK = {"layout": "book", "paper": "6x9", "perPage": 2}
PAPERBACK_LIMIT_SECONDS = 5


def seconds_for(app, form, **fields):
    body = json.dumps({**fields, "sections": SECTIONS}).encode()
    status, seconds = ask(app, "/puzzles/book?format=" + form, body)
    assert status == 200
    return seconds


with service("256m") as app:
    for seed, form in enumerate(("pdf", "pdf", "zip", "json")):
        print(f"{form}{'' if seed else ', just after the start'}: {seconds_for(app, form, seed=seed):.1f} s")

with service("256m") as app:
    for seed in range(2):
        seconds = seconds_for(app, "pdf", seed=seed, **PAPERBACK)
        print(f"6x9 book{'' if seed else ', just after the start'}: {seconds:.1f} s")
        assert seconds <= PAPERBACK_LIMIT_SECONDS, f"The 6x9 book must take at most {PAPERBACK_LIMIT_SECONDS} s."
