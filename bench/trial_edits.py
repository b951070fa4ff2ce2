#!/usr/bin/env python3
"""Times trial edits on Django: `preview_edit` beside pyright, which is asked directly and given no time to settle."""

import argparse
import ast
import json
import random
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from connection import Connection
from sources import large_corpora, source_tree


@dataclass
class Insertion:
    path: Path
    line: int
    column: int
    text: str


class Engine(Connection):
    def __init__(self, program: Path, root: Path) -> None:
        super().__init__([program, "--mcp", "--no-servers", "--no-cache", "--root", root], has_headers=False)
        self.ask("initialize", {"protocolVersion": "2025-11-25", "capabilities": {}})

    def tool(self, name: str, **arguments: Any) -> Any:
        return json.loads(self.ask("tools/call", {"name": name, "arguments": arguments})["content"][0]["text"])

    def finds_error(self, edit: Insertion) -> bool:
        place = {"start_line": edit.line, "end_line": edit.line}
        place |= {"start_column": edit.column + 1, "end_column": edit.column + 1}
        return not self.tool("preview_edit", file_path=str(edit.path), new_text=edit.text, **place)["safe"]


class Pyright(Connection):
    def __init__(self, root: Path) -> None:
        super().__init__(["pyright-langserver", "--stdio"])
        self.initialize(root, {"textDocument": {"diagnostic": {"dynamicRegistration": True}}})
        self.tell("workspace/didChangeConfiguration", {"settings": {}})
        self._versions: dict[Path, int] = {}

    def show(self, path: Path, text: str) -> None:
        self._versions[path] = self._versions.get(path, 0) + 1
        document = {"uri": path.as_uri(), "version": self._versions[path]}
        if self._versions[path] == 1:
            self.tell("textDocument/didOpen", {"textDocument": document | {"languageId": "python", "text": text}})
        else:
            self.tell("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})

    def errors(self, paths: list[Path]) -> int:
        reports = (self.ask("textDocument/diagnostic", {"textDocument": {"uri": path.as_uri()}}) for path in paths)
        return sum(item["severity"] == 1 for report in reports for item in report["items"])

    def baseline(self, paths: list[Path]) -> int:
        for path in paths:
            self.show(path, path.read_text(encoding="utf-8"))
        return self.errors(paths)

    def finds_error(self, edit: Insertion, paths: list[Path], baseline: int) -> bool:
        lines = edit.path.read_text(encoding="utf-8").split("\n")
        lines[edit.line - 1] = lines[edit.line - 1][: edit.column] + edit.text + lines[edit.line - 1][edit.column :]
        self.show(edit.path, "\n".join(lines))
        return self.errors(paths) > baseline

    def forget(self) -> None:
        for path in self._versions:
            self.tell("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})
        self._versions.clear()


def functions(root: Path) -> list[tuple[Path, ast.FunctionDef]]:
    """Those whose header is one line, with the body below it."""
    return [
        (path, node)
        for path in sorted(root.rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FunctionDef) and node.body[0].lineno == node.lineno + 1
    ]


def timed(judge: Callable[[], bool]) -> tuple[float, bool]:
    start = time.perf_counter()
    found = judge()
    return (time.perf_counter() - start) * 1000, found


def measure(
    kind: str, path: Path, function: ast.FunctionDef, engine: Engine, pyright: Pyright
) -> list[tuple[float, bool]]:
    """Both have judged the files once before the clock starts."""
    paths = [path]
    if kind == "body":
        last = function.body[-1]
        edit = Insertion(path, last.lineno, 0, " " * last.col_offset + "never_defined()\n")
    else:
        name = function.col_offset + len("def ")
        edit = Insertion(path, function.lineno, name + len(function.name) + 1, "added, ")
        uses = engine.tool("find_references", file_path=str(path), line=function.lineno, column=name + 1, limit=10_000)
        paths += sorted({Path(use["file"]) for use in uses if use["certainty"] == "exact"} - {path})
    engine.finds_error(Insertion(path, 1, 0, "\n"))
    ours = timed(partial(engine.finds_error, edit))
    theirs = timed(partial(pyright.finds_error, edit, paths, pyright.baseline(paths)))
    pyright.forget()
    return [ours, theirs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="an optimised ontoscope")
    parser.add_argument("--edits", type=int, default=20, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    root = source_tree(large_corpora()["django"])
    chosen = random.Random(options.seed).sample(functions(root), options.edits)
    engine, pyright = Engine(options.program, root), Pyright(root)
    try:
        engine.tool("get_diagnostics")
        print("| Edit | Ontoscope, median | pyright, median | Ratio of medians | Ratio of totals | Errors found |")
        print("| --- | --- | --- | --- | --- | --- |")
        for kind in ("body", "signature"):
            ours, theirs = zip(
                *(measure(kind, path, function, engine, pyright) for path, function in chosen), strict=True
            )
            medians = [statistics.median(spent for spent, _ in side) for side in (ours, theirs)]
            totals = [sum(spent for spent, _ in side) for side in (ours, theirs)]
            found = [sum(has_error for _, has_error in side) for side in (ours, theirs)]
            print(
                f"| {kind} | {medians[0]:.1f} ms | {medians[1]:.0f} ms | {medians[1] / medians[0]:.1f} "
                f"| {totals[1] / totals[0]:.1f} | {found[0]} and {found[1]} in {options.edits} edits |"
            )
    finally:
        engine.close()
        pyright.close()


if __name__ == "__main__":
    main()
