"""Requests a second for a cached square, for an empty controller in the same application, and for nginx."""

import re
import shutil
import statistics
import subprocess

from servers import JAR, get, nginx, scratch, service

CONTROLLER = "org/magicsquares/web/EmptyController.class"


def rate(url: str, seconds: int) -> float:
    output = subprocess.check_output(["wrk", "-t1", "-c32", f"-d{seconds}s", url], text=True)
    assert "Non-2xx" not in output, output
    return float(re.findall(r"Requests/sec:\s*(\S+)", output)[0])


with scratch() as folder:
    (folder / CONTROLLER).parent.mkdir(parents=True)
    shutil.copy("target/test-classes/" + CONTROLLER, folder / CONTROLLER)
    launcher = "org.springframework.boot.loader.launch.PropertiesLauncher"
    launch = (f"-Dloader.path={folder}", "-Dspring.profiles.active=bench", "-cp", JAR, launcher)
    with service("256m", launch) as server, nginx(folder) as files:
        urls = {"cached order 5": server.url + "/squares?n=5", "empty controller": server.url + "/empty"}
        (folder / "a.json").write_bytes(get(urls["cached order 5"]))
        for url in [*urls.values()] * 3:
            rate(url, 8)
        urls["nginx"] = files.url + "/a.json"
        rounds = [[rate(url, 3) for url in urls.values()] for _ in range(5)]
        rates = [statistics.median(each) for each in zip(*rounds, strict=True)]
        for name, each in zip(urls, rates, strict=True):
            print(f"{name:18} {each:8.0f} a second   {each / rates[1]:5.0%} of the empty controller")
