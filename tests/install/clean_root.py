"""A throwaway Debian system with one ordinary user. scripts/test-install makes the roots and the namespaces."""

import os
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
USER_ID = 1000
HOME = "/home/reader"
RUNTIME_FOLDER = f"/run/user/{USER_ID}"
USER_ENVIRONMENT = {
    "HOME": HOME,
    "LANG": "C.UTF-8",
    "PATH": f"{HOME}/.local/bin:/usr/local/bin:/usr/bin:/bin",
    "XDG_RUNTIME_DIR": RUNTIME_FOLDER,
}
ADMINISTRATOR_ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}


class CleanRoot:
    """Changes go to memory, so the root on disk stays as debootstrap made it."""

    def __init__(self, suite: str) -> None:
        self._memory = Path(tempfile.mkdtemp(prefix="ontoscope-root-"))
        self._top = self._memory / "top"
        self._mount("tmpfs", self._memory, "mode=755")
        lower = Path(os.environ["ONTOSCOPE_ROOTS"], suite)
        for name in ("changes", "work", "top"):
            (self._memory / name).mkdir()
        self._mount(
            "overlay", self._top, f"lowerdir={lower},upperdir={self._memory}/changes,workdir={self._memory}/work"
        )
        self._mount("proc", self.path("/proc"), "rw")
        self._mount("tmpfs", self.path("/dev/shm"), "mode=1777")
        self.administer(f"useradd --create-home --uid {USER_ID} reader")
        self.administer(f"install -d -o reader -m 700 {RUNTIME_FOLDER}")

    @staticmethod
    def _mount(kind: str, folder: Path, options: str) -> None:
        subprocess.run(["mount", "-t", kind, "-o", options, kind, folder], check=True)

    def close(self) -> None:
        subprocess.run(["umount", "--lazy", self._memory], check=True)
        self._memory.rmdir()

    def path(self, inside: str) -> Path:
        return self._top / inside.lstrip("/")

    def give(self, inside: str, content: bytes) -> None:
        """Writes a file as the user."""
        self.run(f'install -D /dev/null "{inside}"')
        self.path(inside).write_bytes(content)

    def files(self, *folders: str) -> set[Path]:
        return {file.relative_to(self._top) for folder in folders for file in self.path(folder).rglob("*")}

    def administer(self, script: str) -> None:
        command = ["/usr/sbin/chroot", str(self._top), "sh", "-ec", script]
        result = subprocess.run(command, env=ADMINISTRATOR_ENVIRONMENT, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            raise AssertionError(f"{script}: status {result.returncode}\n{result.stdout}{result.stderr}")

    def start(self, script: str, environment: Mapping[str, str] = {}) -> subprocess.Popen[bytes]:
        """Starts a shell as the user, at home."""
        command = ["/usr/sbin/chroot", "--userspec=reader", str(self._top), "env", "--chdir", HOME]
        variables = [f"{name}={value}" for name, value in {**USER_ENVIRONMENT, **environment}.items()]
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [*command, *variables, "bash", "-ec", script], env={}, stdin=pipe, stdout=pipe, stderr=pipe
        )

    def run(self, script: str, environment: Mapping[str, str] = {}, *, status: int = 0, quiet: bool = True) -> str:
        """The output of a script, which must end with `status` and, if `quiet`, write nothing to stderr."""
        with self.start(script, environment) as process:
            output, errors = (stream.decode() for stream in process.communicate())
        if process.returncode != status or (quiet and errors):
            raise AssertionError(f"{script}: status {process.returncode}\n{output[-4000:]}{errors}")
        return output
