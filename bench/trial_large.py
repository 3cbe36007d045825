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
    for method in json.loads(get(server.url + "/methods"))[:-1]:
        serves = (
            n for n in range(10**6, 0, -1) if f'"id":"{method["id"]}"' in get(f"{server.url}/methods?n={n}").decode()
        )
        n = next(serves)
        for window in ("rows=777777", "columns=777777"):
            start = time.perf_counter()
            line = get(f"{server.url}/squares?n={n}&method={method['id']}&format=txt&{window}")
            print(f"{method['id']:14} order {n:,} {window:15} {1000 * (time.perf_counter() - start):4.0f} ms")
            assert sum(map(int, line.split())) == n * (n * n + 1) // 2
    assert "OutOfMemoryError" not in server.output()
