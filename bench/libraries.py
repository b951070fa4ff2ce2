#!/usr/bin/env python3
"""Compares definitions in libraries with those of each language's own server. docs/accuracy.md has the method."""

import argparse
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from connection import Connection
from installed import installed_project

Place = tuple[Path, int]
PROSE = re.compile(r'''"""[\s\S]*?"""|/\*[\s\S]*?\*/|(?://|# ).*|"(?:\\.|[^"\\\n])*"|'[\w ./:@-]*'|`[^`]*`''')


@dataclass(frozen=True)
class Subject:
    language: str
    sources: str
    server: tuple[str, ...]


SUBJECTS = {
    "apollo-server": Subject("typescript", "src/**/*.ts", ("typescript-language-server", "--stdio")),
    "flask": Subject("python", "flask/**/*.py", ("pyright-langserver", "--stdio")),
    "gin": Subject("go", "**/*.go", ("gopls",)),
    "ignore": Subject("rust", "src/**/*.rs", ("rust-analyzer",)),
}


@dataclass(frozen=True, order=True)
class Word:
    file: Path
    line: int
    column: int
    text: str


def words_in(file: Path) -> Iterator[Word]:
    code = PROSE.sub(lambda prose: re.sub(r".", " ", prose[0]), file.read_text(encoding="utf-8"))
    for number, line in enumerate(code.split("\n")):
        for word in re.finditer(r"\b[A-Za-z_]\w*", line):
            yield Word(file, number, word.start(), word[0])


def definitions(server: Connection, word: Word) -> list[Place]:
    place = {"textDocument": {"uri": word.file.as_uri()}, "position": {"line": word.line, "character": word.column}}
    answer: Any = server.ask("textDocument/definition", place) or []
    return [
        (Path(url2pathname(urlsplit(item["uri"]).path)).resolve(), item["range"]["start"]["line"])
        for item in (answer if isinstance(answer, list) else [answer])
    ]


def answers_of_peer(subject: Subject, root: Path, words: list[Word], count: int) -> dict[Word, list[Place]]:
    """For the first words that the language's server finds declared under that name in a library."""

    def is_in_library(word: Word, place: Place) -> bool:
        file, line = place
        if file.name == "builtin.go":  # It documents the language's own `int` and `nil`.
            return False
        if not file.is_file() or (file.is_relative_to(root) and not {"node_modules", ".venv"} & set(file.parts)):
            return False
        # A keyword or an operator may lead somewhere too, and a module leads to the top of its file.
        near = file.read_text(encoding="utf-8").split("\n")[line : line + 1]
        return word.text in re.findall(r"\w+", "".join(near))

    options = {"tsserver": {"useSyntaxServer": "never"}, "checkOnSave": False, "cachePriming": {"enable": False}}
    activated = os.environ | {"PATH": f"{root}/.venv/bin{os.pathsep}{os.environ['PATH']}"}
    with closing(Connection(subject.server, activated)) as server:
        server.initialize(root, {"experimental": {"serverStatusNotification": True}}, options)
        for file in sorted({word.file for word in words}):
            opened = {"uri": file.as_uri(), "languageId": subject.language, "version": 1}
            server.tell("textDocument/didOpen", {"textDocument": {**opened, "text": file.read_text(encoding="utf-8")}})
        while subject.language == "rust" and not server.wait_for("experimental/serverStatus")["quiescent"]:
            pass
        found: dict[Word, list[Place]] = {}
        for word in words:
            if len(found) == count:
                break
            places = definitions(server, word)
            if places and all(is_in_library(word, place) for place in places):
                found[word] = places
        return found


def second_index_ratio(program: Path, root: Path) -> float:
    def seconds(*options: str) -> float:
        began = time.perf_counter()
        subprocess.run([program, "index", root, *options], check=True, capture_output=True)
        return time.perf_counter() - began

    seconds()
    return statistics.median(seconds() / seconds("--no-libraries") for _ in range(15))


def errors_in(program: Path, root: Path) -> list[Any]:
    report = subprocess.run([program, "check", root, "--json"], check=False, capture_output=True)
    return [finding for finding in json.loads(report.stdout)["diagnostics"] if finding["severity"] == "error"]


def measure(name: str, arguments: argparse.Namespace, cache: str) -> str:
    subject, home = SUBJECTS[name], installed_project(name)
    root = (home / "project").resolve()
    os.environ.update(XDG_CACHE_HOME=cache, GOPATH=str(home), GO111MODULE="off", CARGO_NET_OFFLINE="true")
    words = [word for file in sorted(root.glob(subject.sources)) for word in words_in(file)]
    random.Random(arguments.seed).shuffle(words)
    expected = answers_of_peer(subject, root, words, arguments.count)
    if not expected:
        sys.exit(f"{subject.server[0]} found nothing in libraries")

    right = wrong = 0
    with closing(Connection([arguments.program, "--lsp"])) as server:
        server.initialize(root, {})
        for word, places in sorted(expected.items()):
            first = definitions(server, word)[:1]
            if first and first[0] in places:
                right += 1
                continue
            wrong += len(first)
            if arguments.misses:
                print(f"{word.file}:{word.line + 1}:{word.column + 1} {word.text}: {first} for {places[:1]}")
    shares = " | ".join(f"{100 * part / len(expected):.1f}" for part in (right, wrong, len(expected) - right - wrong))
    errors, ratio = errors_in(arguments.program, root), second_index_ratio(arguments.program, root)
    return f"| {name} | {subject.server[0]} | {len(expected)} | {shares} | {len(errors)} | {ratio:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="*", default=list(SUBJECTS), metavar="PROJECT", help=", ".join(SUBJECTS))
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[1] / "build/release/bin/ontoscope")
    parser.add_argument("--count", type=int, default=500, help="how many uses to sample in each project")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="list the answers that differ")
    arguments = parser.parse_args()
    print("| Project | Server | Uses | Same line | Elsewhere | No answer | Errors | Second index |")
    for name in arguments.projects:
        if not shutil.which(SUBJECTS[name].server[0]):
            sys.exit(f"{SUBJECTS[name].server[0]} is not on PATH")
        with tempfile.TemporaryDirectory() as cache:
            print(measure(name, arguments, cache), flush=True)


if __name__ == "__main__":
    main()
