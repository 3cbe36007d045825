"""Starts the service and nginx on loopback, and stops them again."""

import contextlib
import os
import pathlib
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.request

JAR = "target/magic-squares.jar"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def get(url: str) -> bytes:
    with urllib.request.urlopen(url, timeout=120) as answer:
        return answer.read()


class Server:
    """A child process that listens on a port, for the length of a `with` block."""

    def __init__(self, command: list[str], port: int):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.log = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen(command, stdout=self.log, stderr=subprocess.STDOUT)

    def __enter__(self) -> "Server":
        for _ in range(600):
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return self
            time.sleep(0.1)
        self.process.kill()
        raise RuntimeError("The server did not start:\n" + self.output())

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()

    def output(self) -> str:
        self.log.seek(0)
        return self.log.read()

    def metric(self, name: str) -> float:
        lines = get(self.url + "/actuator/prometheus").decode().splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def service(heap: str, launch: tuple[str, ...] = ("-jar", JAR)) -> Server:
    port = free_port()
    return Server(["java", "-Xmx" + heap, *launch, "--server.address=127.0.0.1", f"--server.port={port}"], port)


@contextlib.contextmanager
def scratch():
    """A folder that nginx's worker may read."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield pathlib.Path(folder)


def nginx(folder: pathlib.Path, location: str = "", upstream: str = "") -> Server:
    """Serves the folder's files, unless `location` says otherwise."""
    port = free_port()
    spools = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; worker_processes auto; pid {folder}/pid; error_log stderr; events {{}}"
        f"http {{ access_log off; sendfile on; keepalive_requests 10000; {spools} {upstream}"
        f"server {{ listen 127.0.0.1:{port}; root {folder}; location / {{ {location} }} }} }}"
    )
    return Server([shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf"], port)
