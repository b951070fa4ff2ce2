"""Asks Ontoscope where names lead."""

from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from connection import Connection

Line = tuple[str, int]
"""A path below the root, and a line counted from zero."""


class Server(Connection):
    """A running `ontoscope --lsp`. It holds back an answer until its index is ready, so nothing here has to wait."""

    def __init__(self, program: Path, root: Path, exact_only: bool) -> None:
        self._root = root
        super().__init__([program, "--lsp"])
        self.initialize(root, {}, {"exactOnly": exact_only})

    def lines(self, question: str, file: str, line: int, column: int) -> list[Line]:
        """The answer to `definition` or `references`, in order, without places outside the root."""
        locations = self.ask(
            f"textDocument/{question}",
            {
                "textDocument": {"uri": (self._root / file).as_uri()},
                "position": {"line": line, "character": column},
                "context": {"includeDeclaration": False},
            },
        )
        found = [(Path(url2pathname(urlsplit(item["uri"]).path)), item["range"]["start"]) for item in locations or []]
        return [
            (path.relative_to(self._root).as_posix(), start["line"])
            for path, start in found
            if path.is_relative_to(self._root)
        ]
