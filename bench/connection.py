"""Just enough of a language client to talk to any server."""

import itertools
import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any


class Connection:
    """A server on standard input and output. Without `has_headers`, a message is a line, as in MCP."""

    def __init__(
        self, command: Sequence[str | Path], environment: dict[str, str] | None = None, has_headers: bool = True
    ) -> None:
        self._has_headers = has_headers
        self._ids = itertools.count(1)
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self.process_id = self._process.pid

    def initialize(self, root: Path, capabilities: dict[str, Any], options: dict[str, Any] | None = None) -> None:
        place = {"rootUri": root.as_uri(), "workspaceFolders": [{"uri": root.as_uri(), "name": root.name}]}
        self.ask("initialize", {**place, "capabilities": capabilities, "initializationOptions": options or {}})
        self.tell("initialized", {})

    def close(self) -> None:
        self._process.terminate()
        self._process.communicate()

    def tell(self, method: str, params: dict[str, Any]) -> None:
        self._write({"method": method, "params": params})

    def ask(self, method: str, params: dict[str, Any]) -> Any:
        request = next(self._ids)
        self._write({"id": request, "method": method, "params": params})
        while True:
            message = self._read()
            if "method" in message and "id" in message:
                self._write({"id": message["id"], "result": self.answer(message["method"])})
            elif message.get("id") == request:
                return message.get("result")

    def wait_for(self, method: str) -> Any:
        """The parameters of the next such notification."""
        while (message := self._read()).get("method") != method:
            if "method" in message and "id" in message:
                self._write({"id": message["id"], "result": self.answer(message["method"])})
        return message["params"]

    def answer(self, method: str) -> Any:
        """The result for a request of the server's."""
        return None

    def _write(self, message: dict[str, Any]) -> None:
        assert self._process.stdin is not None
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(
            b"Content-Length: %d\r\n\r\n%s" % (len(body), body) if self._has_headers else body + b"\n"
        )
        self._process.stdin.flush()

    def _read(self) -> Any:
        assert self._process.stdout is not None
        if not self._has_headers:
            return json.loads(self._process.stdout.readline())
        headers = {}
        while line := self._process.stdout.readline().strip():
            name, _, value = line.partition(b":")
            headers[name] = value
        if not headers:
            raise EOFError("the server ended")
        return json.loads(self._process.stdout.read(int(headers[b"Content-Length"])))
