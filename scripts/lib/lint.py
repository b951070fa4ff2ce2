"""Runs the formatters and linters. scripts/lint puts their pinned versions on PATH and starts this."""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "release"
CACHE = Path(os.environ["ONTOSCOPE_BUILD_CACHE"]) / "lint"
DATA_FOLDERS = {"stubs", "data"}
PROJECT_INCLUDE = re.compile(rb'^#include "([^"]+\.(?:h|cpp))"', re.MULTILINE)


def run(command: list[str], files: list[Path]) -> bool:
    return not files or subprocess.run([*command, *files], cwd=ROOT, check=False).returncode == 0


def find_files(paths: list[Path]) -> list[Path]:
    """The files at or below `paths` that git does not ignore, without stubs and test data."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"]
    listed = subprocess.check_output([*command, *(path.resolve() for path in paths)], cwd=ROOT, text=True)
    names = {Path(name) for name in listed.split("\0")}
    return sorted(ROOT / name for name in names if (ROOT / name).is_file() and DATA_FOLDERS.isdisjoint(name.parts))


def is_shell_script(file: Path) -> bool:
    return file.suffix == ".sh" or (not file.suffix and file.read_bytes().startswith(b"#!/usr/bin/env bash"))


def is_python(file: Path) -> bool:
    return file.suffix == ".py" or (not file.suffix and file.read_bytes().startswith(b"#!/usr/bin/env python"))


def compiles_installer(script: Path) -> bool:
    """Any folder will do for the files to install."""
    definitions = ["-DVERSION=0", f"-DSTAGE={ROOT / 'resources'}", f"-DOUTPUT={ROOT / 'build/installer-check.exe'}"]
    (ROOT / "build").mkdir(exist_ok=True)
    return run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions], [script])


@functools.cache
def direct_includes(file: Path) -> list[Path]:
    headers = (ROOT / name.decode() for name in PROJECT_INCLUDE.findall(file.read_bytes()))
    return [header for header in headers if header.exists()]


def with_includes(source: Path) -> set[Path]:
    seen, pending = {source}, [source]
    while pending:
        fresh = set(direct_includes(pending.pop())) - seen
        seen |= fresh
        pending += fresh
    return seen


def tidy(source: Path, command: str) -> bool:
    """Runs clang-tidy unless the same text has passed with the same headers, flags, checks and tools."""
    digest = hashlib.sha256(command.replace(str(ROOT), "").replace(" -Werror", "").encode())
    for file in [ROOT / ".clang-tidy", ROOT / "cmake/toolchain/checks.txt", *sorted(with_includes(source))]:
        digest.update(file.read_bytes().replace(bytes(ROOT), b""))
    passed = CACHE / digest.hexdigest()
    if passed.exists():
        return True

    # The compiler has reported warnings already, and Clang must be told where a private compiler keeps its headers.
    arguments = ["-w", *sysroot_arguments(shlex.split(command)[0])]
    result = subprocess.run(
        ["clang-tidy", "--quiet", "-p", BUILD, *(f"--extra-arg={argument}" for argument in arguments), source],
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode == 0:
        passed.touch()
    else:
        print(result.stdout or result.stderr, end="", flush=True)
    return result.returncode == 0


@functools.cache
def sysroot_arguments(compiler: str) -> list[str]:
    sysroot = subprocess.run([compiler, "-print-sysroot"], capture_output=True, text=True, check=False).stdout.strip()
    return [f"--sysroot={sysroot}"] if sysroot else []


def tidy_all(files: list[Path], jobs: int) -> bool:
    """Checks the release build's units that hold the given sources, and each given header through one unit."""
    if not files:
        return True
    subprocess.run([ROOT / "scripts/build", "release", "--target", "ontoscope_moc", "--", "--quiet"], check=True)
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(entry["file"]): entry["command"] for entry in entries}
    ours = {file for file in find_files([]) if file.suffix in (".c", ".cpp")}
    contents = {unit: with_includes(unit) for unit in commands if unit in ours or "Unity" in unit.parts}

    units = []
    unseen = set(files)
    for wanted in (unseen & ours, unseen):
        for unit, included in contents.items():
            if included & unseen & wanted:
                unseen -= included
                units.append(unit)
    for file in sorted(unseen):
        print(f"{file.relative_to(ROOT)} is not part of the build, so clang-tidy skips it")

    CACHE.mkdir(exist_ok=True)
    with ThreadPoolExecutor(jobs) as pool:
        results = list(pool.map(lambda unit: tidy(unit, commands[unit]), units))
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/lint")
    parser.add_argument("paths", nargs="*", type=Path, metavar="FILE_OR_FOLDER")
    parser.add_argument("--fix", action="store_true", help="reformat files instead of checking their format")
    parser.add_argument("--format-only", action="store_true", help="run only the formatters")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    for path in options.paths:
        if not path.exists():
            parser.error(f"{path} does not exist")

    files = find_files(options.paths)
    cpp = [file for file in files if file.suffix in (".c", ".cpp", ".h")]
    python = [file for file in files if is_python(file)]
    scripts = [
        file for file in files if file.suffix in (".cjs", ".mjs", ".mts", ".ts") and "translations" not in file.parts
    ]
    biome = ["biome", "format" if options.format_only else "check", "--colors=off", "--error-on-warnings"]
    results = [
        run([*biome, *(["--write"] if options.fix else [])], scripts),
        run(["clang-format", "-i"] if options.fix else ["clang-format", "--dry-run", "--Werror"], cpp),
        run(["ruff", "format", "--quiet", *([] if options.fix else ["--diff"])], python),
    ]
    if not options.format_only:
        shell = [file for file in files if is_shell_script(file)]
        results += [
            run(["shellcheck", "--external-sources"], shell),
            run(["ruff", "check", "--quiet"], python),
            run(["mypy", "--strict", "--scripts-are-modules", "--no-error-summary", "--cache-dir=build/mypy"], python),
            run(["actionlint"], [file for file in files if "workflows" in file.parts]),
            all(compiles_installer(file) for file in files if file.suffix == ".nsi"),
            tidy_all(cpp, options.jobs),
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
