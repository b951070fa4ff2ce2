#!/usr/bin/env python3
"""Scores navigation against the answers of compilers in bench/answers. docs/accuracy.md explains the figures."""

import argparse
import hashlib
import json
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from server import Line, Server
from sources import source_tree

HERE = Path(__file__).resolve().parent
COLUMNS = ("definition precision", "definition recall", "member recall", "references precision", "references recall")


@dataclass
class Scores:
    """For each column, one value between 0 and 1 for every question that counts towards it."""

    marks: dict[str, list[float]] = field(default_factory=lambda: {column: [] for column in COLUMNS})

    def mark_definition(self, question: dict[str, Any], answer: list[Line]) -> bool:
        accepted = as_lines(question["want"])
        if not accepted:
            # Defined elsewhere: pointing at the name itself, or at its import, claims nothing.
            invented = bool(answer) and answer[0] not in as_lines([question["at"], *question.get("allow", [])])
            if invented:
                self.marks["definition precision"].append(0)
            return not invented
        right = bool(answer) and answer[0] in accepted
        if answer:
            self.marks["definition precision"].append(right)
        self.marks["definition recall"].append(right)
        if question["shape"] == "member":
            self.marks["member recall"].append(right)
        return right

    def mark_references(self, question: dict[str, Any], answer: list[Line]) -> bool:
        wanted = as_lines(question["want"])
        given = {line for line in answer if line in wanted or line not in as_lines(question.get("allow", []))}
        if given:
            self.marks["references precision"].append(len(given & wanted) / len(given))
        self.marks["references recall"].append(len(given & wanted) / len(wanted))
        return given == wanted

    def percentages(self) -> list[str]:
        return [f"{100 * sum(marks) / len(marks):.1f}" if marks else "-" for marks in self.marks.values()]


def as_lines(places: list[list[Any]]) -> set[Line]:
    return {(file, line) for file, line, *_ in places}


def is_as_recorded(path: Path, digest: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest().startswith(digest)


def score(answers: Path, options: argparse.Namespace) -> list[str]:
    with answers.open(encoding="utf-8") as lines:
        description, *questions = map(json.loads, lines)
    root = source_tree(description)
    # A package may have been patched since its answers were recorded.
    stale = {name for name, digest in description["files"].items() if not is_as_recorded(root / name, digest)}
    questions = [each for each in questions if stale.isdisjoint(place[0] for place in [each["at"], *each["want"]])]

    scores = Scores()
    server = Server(options.program, root, options.exact)
    for question in questions:
        answer = server.lines(question["ask"], *question["at"])
        mark = scores.mark_definition if question["ask"] == "definition" else scores.mark_references
        if not mark(question, answer) and options.misses:
            file, line, column = question["at"]
            print(f"{root / file}:{line + 1}:{column + 1}: {question['ask']} of {question['name']}", file=sys.stderr)
    server.close()
    return [description["language"], description["corpus"], str(len(questions)), *scores.percentages()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", nargs="*", type=Path, default=sorted((HERE / "answers").glob("*.jsonl")))
    parser.add_argument("--program", type=Path, default=HERE.parent / "build/release/bin/ontoscope")
    parser.add_argument("--exact", action="store_true", help="leave candidates out")
    parser.add_argument("--misses", action="store_true", help="list the questions answered wrongly")
    options = parser.parse_args()
    headings = ["language", "project", "questions", *COLUMNS]
    print("|", " | ".join(headings), "|")
    print("|" + " --- |" * len(headings))
    for answers in options.answers:
        print("|", " | ".join(score(answers, options)), "|", flush=True)


if __name__ == "__main__":
    main()
