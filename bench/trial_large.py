"""On a 128 MB heap, order 10,000 arrives whole in every format, and is verified as it is sent back."""

import json
import subprocess
import time

from servers import get, service

with service("128m") as server:
    for form in ("csv", "json", "txt", "npy"):
        start = time.perf_counter()
        download = ["curl", "-sSf", f"{server.url}/squares?n=10000&format={form}"]
        with subprocess.Popen(download, stdout=subprocess.PIPE) as source:
            upload = ["curl", "-sSf", "-X", "POST", "-T", "-", server.url + "/squares/verify"]
            verdict = json.loads(subprocess.check_output(upload, stdin=source.stdout))
        assert source.returncode == 0 and verdict["n"] == 10000 and verdict["magic"] and verdict["normal"], verdict[
            "summary"
        ]
        print(f"{form:5} made, sent back and verified in {time.perf_counter() - start:.1f} s")
    start = time.perf_counter()
    assert get(server.url + "/squares?n=4096&format=png").endswith(b"IEND\xaeB`\x82")
    print(f"png   of order 4,096 in {time.perf_counter() - start:.1f} s")
    orders = range(10**6 - 3, 10**6 + 1)
    largest = {method["id"]: n for n in orders for method in json.loads(get(f"{server.url}/methods?n={n}"))}
    for method, n in largest.items():
        for window in ("rows=777777", "columns=777777"):
            start = time.perf_counter()
            line = get(f"{server.url}/squares?n={n}&method={method}&format=txt&{window}")
            print(f"{method:14} order {n:,} {window:15} {1000 * (time.perf_counter() - start):4.0f} ms")
            assert sum(map(int, line.split())) == n * (n * n + 1) // 2
    assert "OutOfMemoryError" not in server.output()
