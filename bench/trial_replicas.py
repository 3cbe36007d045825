"""Two instances behind nginx: the same bytes and tags, windows that join, and service when one is killed."""

import json
import urllib.request

from servers import get, nginx, scratch, service

PATHS = [
    "/squares?n=101&method=concentric",
    "/squares?n=300&method=random&seed=7&format=npy",
    "/squares?n=50&format=png",
    "/squares/steps?n=6",
    "/puzzles?n=6&difficulty=hard&count=4&seed=7&format=pdf",
]


def ask(url: str) -> tuple[str, str, bytes]:
    with urllib.request.urlopen(url, timeout=60) as answer:
        return answer.headers["X-Replica"], answer.headers["ETag"], answer.read()


with service("256m") as one, service("256m") as two, scratch() as folder:
    upstream = f"upstream app {{ zone app 64k; server 127.0.0.1:{one.port}; server 127.0.0.1:{two.port}; }}"
    location = (
        "proxy_pass http://app; proxy_http_version 1.1; proxy_buffering off; add_header X-Replica $upstream_addr;"
    )
    with nginx(folder, location, upstream) as proxy:
        for path in PATHS:
            first, second = ask(proxy.url + path), ask(proxy.url + path)
            assert first[0] != second[0] and first[1:] == second[1:], path
        print(len(PATHS), "requests gave the same bytes and ETag on both replicas")

        halves = [
            ask(f"{proxy.url}/squares?n=200&method=random&seed=1&format=csv&rows={rows}")
            for rows in ("1-100", "101-200")
        ]
        with urllib.request.urlopen(proxy.url + "/squares/verify", halves[0][2] + halves[1][2]) as verdict:
            assert halves[0][0] != halves[1][0] and json.load(verdict)["magic"]
        print("a window from each joined into one magic square")

        expected = get(proxy.url + PATHS[0])
        one.process.kill()
        assert all(get(proxy.url + PATHS[0]) == expected for _ in range(100))
        print("100 of 100 requests were answered after one replica was killed")
