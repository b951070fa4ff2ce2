#!/usr/bin/env python3
"""Times what an editor waits for, beside pyright and gopls. docs/performance.md explains the figures."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from connection import Connection
from sources import large_corpora, source_tree

PYRIGHT = ["pyright-langserver", "--stdio"]
QUERY_SET = "django/db/models/query.py"
CAPABILITIES = {"textDocument": {"diagnostic": {"dynamicRegistration": True}}}


class Buffer:
    """A file that is open in a server."""

    def __init__(self, server: Connection, file: Path) -> None:
        self._server = server
        self._text = file.read_text(encoding="utf-8")
        self._document = {"uri": file.as_uri()}
        self._version = 1
        language = "go" if file.suffix == ".go" else "python"
        opened = {**self._document, "languageId": language, "version": self._version, "text": self._text}
        server.tell("textDocument/didOpen", {"textDocument": opened})

    def ask(self, question: str, **params: Any) -> Any:
        return self._server.ask(f"textDocument/{question}", {"textDocument": self._document, **params})

    def place_of(self, text: str) -> dict[str, int]:
        before = self._text[: self._text.index(text)].split("\n")
        return {"line": len(before) - 1, "character": len(before[-1])}

    def type_before(self, statement: str) -> float:
        """Changes an undefined name in front of a statement; the seconds until it is reported, and a hover shows."""
        self._version += 1
        name = f"typed{self._version:06}"
        start = self.place_of(statement)
        end = {**start, "character": start["character"] + (len(name) + 2 if self._version > 2 else 0)}
        change = {"range": {"start": start, "end": end}, "text": f"{name}; "}
        began = time.perf_counter()
        self._server.tell(
            "textDocument/didChange",
            {"textDocument": {**self._document, "version": self._version}, "contentChanges": [change]},
        )
        findings = self.ask("diagnostic")["items"]
        hover = self.ask("hover", position={**start, "character": start["character"] + len(name) + 2})
        seconds = time.perf_counter() - began
        if not hover or not any(name in finding["message"] for finding in findings):
            sys.exit("an answer did not follow the edit")
        return seconds


@contextmanager
def cold_server(command: list[str], root: Path) -> Iterator[Connection]:
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"XDG_CACHE_HOME": cache, "GOPROXY": "off", "GOTOOLCHAIN": "local"}
        with closing(Connection(command, environment)) as server:
            server.initialize(root, CAPABILITIES)
            yield server


def keystroke_seconds(command: list[str], root: Path) -> float:
    with cold_server(command, root) as server:
        buffer = Buffer(server, root / QUERY_SET)
        buffer.ask("diagnostic")
        return statistics.median(buffer.type_before("obj.query.add_select_related(fields)") for _ in range(21))


def compare_keystrokes(ours: list[str], django: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # The copies declare the same names, so every lookup by name has ten times as much to pass over.
        for package in ("django", *(f"django{number}" for number in range(9))):
            copy = Path(scratch, package)
            shutil.copytree(django / "django", copy, symlinks=True, ignore=shutil.ignore_patterns("*.[mp]o"))
            for file in copy.rglob("*.py"):
                file.write_bytes(re.sub(rb"\bdjango\b", package.encode(), file.read_bytes()))
        tenfold = keystroke_seconds(ours, Path(scratch))
    usual, peer = keystroke_seconds(ours, django), keystroke_seconds(PYRIGHT, django)
    print(f"Keystroke: {usual * 1000:.1f} ms; tenfold ÷ usual {tenfold / usual:.2f}; pyright ÷ ours {peer / usual:.1f}")


def first_references(command: list[str], file: Path, declaration: str, root: Path) -> tuple[float, int]:
    """Seconds from the start of the process to an answer that reaches other files, and the size of that answer."""
    began = time.perf_counter()
    with cold_server(command, root) as server:
        buffer = Buffer(server, file)
        while time.perf_counter() - began < 600:
            found = buffer.ask(
                "references", position=buffer.place_of(declaration), context={"includeDeclaration": True}
            )
            if len({place["uri"] for place in found or []}) > 1:
                return time.perf_counter() - began, len(found)
            time.sleep(0.05)
    sys.exit(f"{command[0]} found no references in other files")


def compare_first_references(ours: list[str], peer: list[str], file: str, declaration: str, root: Path) -> None:
    seconds, count = first_references(ours, root / file, declaration, root)
    peer_seconds, peer_count = first_references(peer, root / file, declaration, root)
    print(
        f"First references: {seconds:.2f} s for {count}; {peer[0]} {peer_seconds:.2f} s for {peer_count};",
        f"theirs ÷ ours {peer_seconds / seconds:.1f}",
    )


def follow_memory(ours: list[str], django: Path) -> None:
    with cold_server(ours, django) as server:
        buffer = Buffer(server, django / "django/shortcuts.py")
        resident = []
        for edits in (1000, 9000):
            for _ in range(edits):
                buffer.type_before("content = loader.render_to_string")
            resident.append(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process_id)])) / 1024)
    print(f"Memory: {resident[0]:.0f} MB after 1,000 edits; after 10,000 ÷ that {resident[1] / resident[0]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("measures", nargs="+", choices=("keystroke", "pyright", "gopls", "memory"))
    options = parser.parse_args()
    ours = [str(options.program.resolve()), "--lsp"]
    django = source_tree(large_corpora()["django"])
    if "keystroke" in options.measures:
        compare_keystrokes(ours, django)
    if "pyright" in options.measures:
        compare_first_references(ours, PYRIGHT, QUERY_SET, "QuerySet:\n", django)
    if "gopls" in options.measures:
        # gopls takes the library's imports from its own toolchain, so that is the copy to open.
        library = Path(subprocess.check_output(["go", "env", "GOROOT"], text=True).strip(), "src").resolve()
        compare_first_references(ours, ["gopls"], "net/http/server.go", "HandleFunc(pattern string", library)
    if "memory" in options.measures:
        follow_memory(ours, django)


if __name__ == "__main__":
    main()
