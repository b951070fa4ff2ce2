"""Display servers. They run outside the root, so their libraries cannot stand in for any that a package lacks."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from clean_root import RUNTIME_FOLDER, USER_ID, CleanRoot


def wait_until(condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}")
        time.sleep(0.1)


@contextmanager
def ending(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    with process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x11() -> Iterator[dict[str, str]]:
    """Yields the environment of a client, which connects through the server's abstract socket."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1600x1000x24"]
    with ending(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)) as server:
        assert server.stdout
        yield {"DISPLAY": f":{int(server.stdout.readline())}"}


@contextmanager
def wayland(root: CleanRoot) -> Iterator[dict[str, str]]:
    socket = root.path(RUNTIME_FOLDER) / "wayland-0"
    command = ["weston", "--backend=headless-backend.so", "--shell=kiosk-shell.so", f"--socket={socket.name}"]
    environment = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(socket.parent)}
    with ending(subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)):
        wait_until(socket.exists, "Weston's socket")
        os.chown(socket, USER_ID, USER_ID)
        yield {"WAYLAND_DISPLAY": socket.name}
