#!/usr/bin/env python3
"""Renames random symbols in copies of real projects, and asks each language's own checker what that broke."""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from server import Server
from sources import source_tree

ANSWERS = Path(__file__).resolve().parent / "answers"
SUFFIX = "zq"
CHOICES = {"skip": None, "leave": {"title": "Leave them"}, "rename": {"title": "Rename them too"}}


@dataclass
class Corpus:
    answers: str
    checker: str
    preparation: str = ""


CORPORA = {
    "go": Corpus("go-goldmark", "go vet ./..."),
    "typescript": Corpus(
        "typescript-mongodb",
        "tsc --noEmit --pretty false --noErrorTruncation",
        "npm install --silent --ignore-scripts --no-save --omit=dev --omit=peer --prefix .. "
        "@types/node@22.7.5 bson@6.7.0 mongodb-connection-string-url@3.0.0",
    ),
    "rust": Corpus("rust-regex-syntax", "cargo check --quiet --tests --message-format short"),
    "python": Corpus("python-rich", "mypy --check-untyped-defs --no-error-summary --no-incremental rich"),
}


class Editor(Server):
    """Applies the server's edits to the disk, and keeps it told."""

    def __init__(self, program: Path, root: Path, choice: dict[str, str] | None) -> None:
        self._choice = choice
        self.was_asked = False
        super().__init__(program, root, exact_only=False)

    def rename(self, path: Path, offset: int, name: str) -> str:
        """What came of it."""
        before = path.read_text(encoding="utf-8")[:offset]
        column = len(before.rpartition("\n")[2].encode("utf-16-le")) // 2
        place = {"textDocument": {"uri": path.as_uri()}, "position": {"line": before.count("\n"), "character": column}}
        if not self.ask("textDocument/prepareRename", place):
            return "no symbol"
        self.was_asked = False
        edit = self.ask("textDocument/rename", {**place, "newName": name})
        if not edit:
            return "skipped" if self.was_asked else "refused"
        for uri, edits in edit["changes"].items():
            text = apply_edits(Path(url2pathname(urlsplit(uri).path)), edits)
            document = {"uri": uri, "languageId": "", "version": 1, "text": text}
            self.tell("textDocument/didOpen", {"textDocument": document})
        return "renamed"

    def answer(self, method: str) -> Any:
        if method != "window/showMessageRequest":
            return None
        self.was_asked = True
        return self._choice


def apply_edits(path: Path, edits: list[dict[str, Any]]) -> str:
    """A rename's edits each stay within a line."""
    lines = [bytearray(line.encode("utf-16-le")) for line in path.read_text(encoding="utf-8").split("\n")]
    for edit in sorted(edits, key=lambda edit: -edit["range"]["start"]["character"]):
        start, end = edit["range"]["start"], edit["range"]["end"]
        lines[start["line"]][2 * start["character"] : 2 * end["character"]] = edit["newText"].encode("utf-16-le")
    text = "\n".join(line.decode("utf-16-le") for line in lines)
    path.write_text(text, encoding="utf-8")
    return text


def complaints(checker: str, root: Path) -> list[str]:
    run = subprocess.run(checker.split(), cwd=root, check=False, capture_output=True, text=True)
    return [line for line in (run.stdout + run.stderr).splitlines() if re.match(r"\S.*[:(]\d+[:,]", line)]


def new_complaints(before: list[str], after: list[str]) -> list[str]:
    """A rename changes columns and names, but no line numbers."""

    def gist(line: str) -> str:
        return re.sub(r"(?<=\d)[:,]\d+", "", re.sub(SUFFIX, "", line, flags=re.IGNORECASE))

    known = Counter(map(gist, before))
    found = []
    for line in after:
        known[gist(line)] -= 1
        if known[gist(line)] < 0:
            found.append(line)
    return found


def rename_at_random(editor: Editor, files: list[Path], count: int, seed: int) -> Counter[str]:
    """Each distinct word of a file is as likely as any other, so that locals do not crowd out the rest."""
    dice = random.Random(seed)
    outcomes: Counter[str] = Counter()
    while outcomes["renamed"] < count:
        path = dice.choices(files, [file.stat().st_size for file in files])[0]
        words = list(re.finditer(r"[^\W\d]\w*", path.read_text(encoding="utf-8")))
        word = dice.choice(sorted({match[0] for match in words}) or [SUFFIX])
        if word.lower().endswith(SUFFIX):
            continue
        offset = dice.choice([match.start() for match in words if match[0] == word])
        outcomes[editor.rename(path, offset, word + (SUFFIX.upper() if word.isupper() else SUFFIX))] += 1
    return outcomes


def try_corpus(language: str, options: argparse.Namespace) -> bool:
    corpus = CORPORA[language]
    with (ANSWERS / f"{corpus.answers}.jsonl").open(encoding="utf-8") as answers:
        description = json.loads(answers.readline())
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(source_tree(description), Path(scratch).resolve() / "project"))
        if corpus.preparation:
            subprocess.run(corpus.preparation.split(), cwd=root, check=True)
        before = complaints(corpus.checker, root)
        editor = Editor(options.program.resolve(), root, CHOICES[options.doubtful])
        outcomes = rename_at_random(editor, [root / name for name in description["files"]], options.count, options.seed)
        editor.close()
        found = new_complaints(before, complaints(corpus.checker, root))
        if found and options.keep:
            shutil.copytree(root, options.keep / language)
    print(
        f"{language}: {outcomes['renamed']} renamed, {outcomes['refused']} refused, {outcomes['skipped']} skipped; "
        f"{len(before)} complaints before, {len(found)} new",
        *found,
        sep="\n  ",
        flush=True,
    )
    return not found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the ontoscope executable")
    parser.add_argument("--language", action="append", choices=CORPORA, help="by default, all four")
    parser.add_argument("--count", type=int, default=20, help="renames in each project")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--doubtful", choices=CHOICES, default="skip", help="the answer when the server asks first")
    parser.add_argument("--keep", type=Path, help="a folder for the projects that broke")
    options = parser.parse_args()
    passed = [try_corpus(language, options) for language in options.language or CORPORA]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
