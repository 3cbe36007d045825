"""Times a book of 100 puzzles, in three orders and three grades, on a 256 MB heap."""

import json

from bursts import ask
from servers import service

SECTIONS = [
    {"n": order, "difficulty": grade, "count": 12 if (order, grade) == (4, "easy") else 11}
    for order in (4, 5, 6)
    for grade in ("easy", "medium", "hard")
]

with service("256m") as app:
    for seed, form in enumerate(("pdf", "pdf", "zip", "json")):
        body = json.dumps({"seed": seed, "sections": SECTIONS}).encode()
        status, seconds = ask(app, "/puzzles/book?format=" + form, body)
        assert status == 200
        print(f"{form}{'' if seed else ', just after the start'}: {seconds:.1f} s")
