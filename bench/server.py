"""Just enough of a language client to ask a server where names lead."""

import itertools
import json
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

Line = tuple[str, int]
"""A path below the root, and a line counted from zero."""


class Server:
    """A running `ontoscope --lsp`. It holds back an answer until its index is ready, so nothing here has to wait."""

    def __init__(self, program: Path, root: Path, exact_only: bool) -> None:
        self._root = root
        self._ids = itertools.count(1)
        self._process = subprocess.Popen([program, "--lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        options = {"exactOnly": exact_only}
        self._ask("initialize", {"rootUri": root.as_uri(), "capabilities": {}, "initializationOptions": options})
        self._write({"method": "initialized", "params": {}})

    def close(self) -> None:
        self._process.communicate()

    def lines(self, question: str, file: str, line: int, column: int) -> list[Line]:
        """The answer to `definition` or `references`, in order, without places outside the root."""
        locations = self._ask(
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

    def _ask(self, method: str, params: dict[str, Any]) -> Any:
        request = next(self._ids)
        self._write({"id": request, "method": method, "params": params})
        while True:
            message = self._read()
            if message.get("id") == request and "method" not in message:
                return message.get("result")

    def _write(self, message: dict[str, Any]) -> None:
        assert self._process.stdin is not None
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(f"Content-Length: {len(body)}\r\n\r\n".encode() + body)
        self._process.stdin.flush()

    def _read(self) -> dict[str, Any]:
        assert self._process.stdout is not None
        header = self._process.stdout.readline()
        if not header:
            raise EOFError("the server ended")
        self._process.stdout.readline()
        message: dict[str, Any] = json.loads(self._process.stdout.read(int(header.partition(b":")[2])))
        return message
