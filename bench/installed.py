"""Real projects with their dependencies installed, each in a folder of its own."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from sources import STORE, unpack_package


def unpack_debian_closure(package: str, prefix: str, into: Path) -> None:
    """The package, and those that it needs whose names start with the prefix."""
    options = ["--simulate", "--no-install-recommends", "-o", "Dir::State::status=/dev/null"]
    plan = subprocess.run(["apt-get", *options, "install", package], check=True, capture_output=True, text=True)
    names = [line.split()[1] for line in plan.stdout.splitlines() if line.startswith(f"Inst {prefix}")]
    subprocess.run(["apt-get", "-qq", "download", *names], cwd=into, check=True)
    for archive in into.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", archive, into], check=True)


def install_apollo(scratch: Path, home: Path) -> None:
    package = unpack_package({"npm": "@apollo/server@4.11.3"}, scratch)
    project = home / "project"
    shutil.copytree(package / "src", project / "src", ignore=shutil.ignore_patterns("__tests__"))
    needs = json.loads((package / "package.json").read_bytes())["dependencies"]
    needs |= {"graphql": "16.10.0", "typescript": "5.9.3", "@types/node": "22.10.0", "@types/cors": "2.8.17"}
    options = {"strict": True, "target": "es2020", "module": "nodenext", "skipLibCheck": True}
    (project / "package.json").write_text(json.dumps({"type": "module", "dependencies": needs}), encoding="utf-8")
    (project / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}), encoding="utf-8")
    subprocess.run(["npm", "install", "--ignore-scripts", "--silent"], cwd=project, check=True)


def install_flask(scratch: Path, home: Path) -> None:
    unpack_debian_closure("python3-flask", "python3-", scratch)
    packages, project = scratch / "usr/lib/python3/dist-packages", home / "project"
    shutil.move(packages / "flask", project / "flask")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", project / ".venv"], check=True)
    target = next(project.glob(".venv/lib/*/site-packages"))
    shutil.copytree(packages, target, symlinks=True, dirs_exist_ok=True)


def install_gin(scratch: Path, home: Path) -> None:
    unpack_debian_closure("golang-github-gin-gonic-gin-dev", "golang-", scratch)
    shutil.move(scratch / "usr/share/gocode/src", home / "src")
    (home / "project").symlink_to("src/github.com/gin-gonic/gin")


def install_ignore(scratch: Path, home: Path) -> None:
    unpack_debian_closure("librust-ignore-dev", "librust-", scratch)
    project = home / "project"
    shutil.move(scratch / "usr/share/cargo/registry", home / "registry")
    shutil.move(next(home.glob("registry/ignore-*")), project)
    # Debian packages what a crate needs to build, but not what its tests and examples do.
    sections = (project / "Cargo.toml").read_text(encoding="utf-8").split("\n[")
    kept = [section for section in sections if not section.startswith("dev-dependencies")]
    (project / "Cargo.toml").write_text("\n[".join(kept), encoding="utf-8")
    shutil.rmtree(project / "examples", ignore_errors=True)
    (project / ".cargo").mkdir()
    replacement = '[source.crates-io]\nreplace-with = "debian"\n[source.debian]\ndirectory = "../registry"\n'
    (project / ".cargo/config.toml").write_text(replacement, encoding="utf-8")


INSTALLERS: dict[str, Callable[[Path, Path], None]] = {
    "apollo-server": install_apollo,
    "flask": install_flask,
    "gin": install_gin,
    "ignore": install_ignore,
}


def installed_project(name: str) -> Path:
    """A folder that has the project as `project`, and beside it what does not belong inside."""
    home = STORE / f"installed-{name}"
    if not home.exists():
        STORE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=STORE) as scratch:
            staged = Path(scratch, "staged")
            staged.mkdir()
            INSTALLERS[name](Path(scratch), staged)
            staged.rename(home)
    return home.resolve()
