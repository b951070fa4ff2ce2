"""Fetches the source trees that the benchmarks run on."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

STORE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "ontoscope-corpus"


def unpack_package(description: dict[str, Any], scratch: Path) -> Path:
    """Downloads the npm or Debian package, and returns the folder that holds its files."""
    contents = scratch / "contents"
    if "npm" in description:
        subprocess.run(["npm", "pack", "--silent", description["npm"]], cwd=scratch, check=True, stdout=subprocess.PIPE)
        shutil.unpack_archive(next(scratch.glob("*.tgz")), contents)
        contents = next(contents.iterdir())
    else:
        subprocess.run(["apt-get", "-qq", "download", description["deb"]], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "--extract", next(scratch.glob("*.deb")), contents], check=True)
    if archive := description.get("unpack"):
        shutil.unpack_archive(contents / archive, scratch / "archive")
        return scratch / "archive"
    return contents


def source_tree(description: dict[str, Any]) -> Path:
    """The project's folder, fetched on first use."""
    home: Path = STORE / description["corpus"]
    if not home.exists():
        STORE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=STORE) as scratch:
            top = unpack_package(description, Path(scratch)) / description.get("root", "")
            project = Path(scratch) / "project"
            for name in description.get("keep", [entry.name for entry in top.iterdir()]):
                os.renames(top / name, project / name)
            for name, text in description.get("write", {}).items():
                (project / name).write_text(text, encoding="utf-8")
            project.rename(home)
    return home.resolve()


def large_corpora() -> dict[str, dict[str, Any]]:
    """The descriptions in corpora.json, by name."""
    return {entry["corpus"]: entry for entry in json.loads(Path(__file__).with_name("corpora.json").read_bytes())}
