#!/usr/bin/env python3
"""Times indexing beside a bare parse and ctags, on the same files. docs/performance.md explains the figures."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sources import large_corpora, source_tree

LARGEST_FILE = 1_000_000
LEFT_OUT = {"vendor", "testdata", "build", "dist", "target", "node_modules"}
SETTLING_SECONDS = 3
MEGABYTE = 2**20


@dataclass(order=True)
class Run:
    seconds: float
    peak_bytes: int
    output: bytes


def copy_sources(corpus: dict[str, Any], project: Path) -> list[Path]:
    """Copies what every tool reads without being told to, and returns the source files among it."""
    tree = source_tree(corpus)
    for folder, subfolders, names in os.walk(tree):
        subfolders[:] = [name for name in subfolders if name not in LEFT_OUT and not name.startswith(".")]
        for file in (Path(folder, name) for name in names if not name.startswith(".")):
            is_wanted = file.suffix in corpus["suffixes"] or file.name == "go.mod"
            if is_wanted and not file.is_symlink() and file.stat().st_size <= LARGEST_FILE:
                copy = project / file.relative_to(tree)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
    # The time stamp of a file that has only just been written proves nothing, so the cache would not rely on it.
    time.sleep(SETTLING_SECONDS)
    return [file for file in sorted(project.rglob("*")) if file.suffix in corpus["suffixes"] and file.is_file()]


def run(command: list[str | Path], scratch: Path) -> Run:
    environment = os.environ | {"XDG_CACHE_HOME": str(scratch / "cache")}
    with (scratch / "paths").open("rb") as paths, (scratch / "output").open("wb") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=scratch / "project", env=environment, stdin=paths, stdout=output, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"{command[0]} {command[1]} failed")
    return Run(seconds, usage.ru_maxrss * 1024, (scratch / "output").read_bytes())


def measure(corpus: dict[str, Any], program: Path, rounds: int, scratch: Path) -> list[str]:
    files = copy_sources(corpus, scratch / "project")
    (scratch / "paths").write_text("".join(f"{file}\n" for file in files), encoding="utf-8")
    commands: dict[str, list[str | Path]] = {
        "parse": [program.with_name("bare_parse"), corpus["language"]],
        "ctags": ["ctags", "-R", "-f", scratch / "tags"],
        "one thread": [program, "index", "--json", "--jobs", "1"],
        "cold": [program, "index", "--json"],
        "warm": [program, "refs", corpus["probe"], "--json"],
    }
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            if name != "warm":
                shutil.rmtree(scratch / "cache", ignore_errors=True)
            runs[name].append(run(command, scratch))
    best = {name: min(found) for name, found in runs.items()}
    summary = json.loads(best["cold"].output)
    if summary["digest"] != json.loads(best["one thread"].output)["digest"]:
        sys.exit("the index depends on the number of threads")
    if best["warm"].output != run([*commands["warm"], "--no-cache"], scratch).output:
        sys.exit("the cache changes an answer")

    ratios = (("cold", "parse"), ("one thread", "cold"), ("warm", "parse"), ("warm", "ctags"))
    return [
        corpus["corpus"],
        f"{summary['lines']:,}",
        f"{summary['bytes'] / MEGABYTE:.0f}",
        f"{best['cold'].seconds:.2f}",
        *(f"{best[over].seconds / best[under].seconds:.2f}" for over, under in ratios),
        f"{max(cold.peak_bytes for cold in runs['cold']) / MEGABYTE:.0f}",
        f"{sum(file.stat().st_size for file in (scratch / 'cache').rglob('*')) / MEGABYTE:.0f}",
    ]


def main() -> None:
    corpora = large_corpora()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="ontoscope, with bare_parse beside it")
    parser.add_argument("corpora", nargs="+", choices=corpora)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    columns = ["Corpus", "Lines", "Source, MB", "Cold, s", "Cold ÷ parse", "One thread ÷ all", "Warm ÷ parse"]
    columns += ["Warm ÷ ctags", "Peak, MB", "Cache, MB"]
    print("|", " | ".join(columns), "|\n|" + " --- |" * len(columns))
    for name in options.corpora:
        with tempfile.TemporaryDirectory() as scratch:
            cells = measure(corpora[name], options.program.resolve(), options.rounds, Path(scratch))
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
