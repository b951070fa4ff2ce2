"""What must work however Ontoscope was installed."""

import json
import subprocess
import unittest
from pathlib import Path
from typing import IO, Any

from clean_root import HOME, USER_ENVIRONMENT, USER_ID, CleanRoot
from displays import ending, wait_until, x11

PROJECT = f"{HOME}/größen"
SHAPES = "class Circle:\n    def area(self):\n        return 3\n"
MAIN = "from shapes import Circle\n\ndef run():\n    return Circle().area()\n"


def framed(message: dict[str, Any]) -> bytes:
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def read_frame(stream: IO[bytes]) -> Any:
    headers = dict(line.split(b": ") for line in iter(lambda: stream.readline().strip(), b""))
    return json.loads(stream.read(int(headers[b"Content-Length"])))


class Usage(unittest.TestCase):
    suite: str
    prefix: str
    root: CleanRoot

    @classmethod
    def install(cls) -> None:
        raise NotImplementedError

    @classmethod
    def setUpClass(cls) -> None:
        cls.root = CleanRoot(cls.suite)
        cls.addClassCleanup(cls.root.close)
        cls.install()
        cls.root.give(f"{PROJECT}/shapes.py", SHAPES.replace("3", "2").encode())
        cls.root.give(f"{PROJECT}/main.py", MAIN.encode())
        git = ["git", "-c", "user.name=Reader", "-c", "user.email=reader@example.org"]
        for arguments in (["init", "--initial-branch=main"], ["add", "."], ["commit", "-m", "Start"]):
            subprocess.run(
                [*git, *arguments],
                cwd=cls.root.path(PROJECT),
                user=USER_ID,
                env={},
                check=True,
                stdout=subprocess.DEVNULL,
            )
        cls.root.give(f"{PROJECT}/shapes.py", SHAPES.encode())

    def ontoscope(self, arguments: str, environment: dict[str, str] | None = None, *, status: int = 0) -> str:
        return self.root.run(f"cd {PROJECT}; ontoscope {arguments}", environment or {}, status=status)

    def test_subcommands(self) -> None:
        self.assertRegex(self.ontoscope("--version"), r"^ontoscope \d")
        self.assertEqual(json.loads(self.ontoscope("index --json"))["files"], 2)
        self.assertEqual(json.loads(self.ontoscope("index --json"))["parsed"], 0, "The cache is not used")
        self.assertEqual(json.loads(self.ontoscope("check --json"))["diagnostics"], [])
        self.assertIn("shapes.Circle", self.ontoscope("find circ"))
        self.assertIn("shapes.py:2:9", self.ontoscope("def main.py:4:21"))
        self.assertIn("main.py:4:21", self.ontoscope("refs Circle.area"))
        self.assertIn("main.run", self.ontoscope("callers area"))
        self.assertIn("area", self.ontoscope("dump shapes.py"))
        self.assertIn("Kotlin", self.ontoscope("languages"))
        affected = json.loads(self.ontoscope("impact --json"))["affected"]
        self.assertIn("main.run", [entity["name"] for entity in affected])
        self.assertIn(">Circle.area</text>", self.ontoscope("export --format svg"))

    def test_language_packs(self) -> None:
        listed = json.loads(self.ontoscope("languages --json"))
        self.assertEqual(listed["problems"], [])
        self.assertEqual(sum(language["origin"] == "bundled" for language in listed["languages"]), 12)
        self.root.give(f"{HOME}/cart.rb", b"class Cart; end\n")
        self.assertIn("class Cart", self.ontoscope(f"find Cart --root {HOME}/cart.rb"))

    def test_host(self) -> None:
        request = {"version": 1, "id": 1, "method": "ontology.extract", "params": {"filename": "a.py", "source": MAIN}}
        reply = json.loads(self.ontoscope(f"--host <<<'{json.dumps(request)}'"))
        self.assertEqual([entity["name"] for entity in reply["result"]["entities"]], ["run"])

    def test_language_server(self) -> None:
        uri = Path(PROJECT).as_uri()
        place = {"textDocument": {"uri": f"{uri}/main.py"}, "position": {"line": 3, "character": 21}}
        with ending(self.root.start("exec ontoscope --lsp")) as server:
            assert server.stdin and server.stdout
            server.stdin.write(
                framed({"id": 1, "method": "initialize", "params": {"rootUri": uri, "capabilities": {}}})
            )
            server.stdin.write(framed({"method": "initialized", "params": {}}))
            server.stdin.write(framed({"id": 2, "method": "textDocument/definition", "params": place}))
            server.stdin.flush()
            while (reply := read_frame(server.stdout)).get("id") != 2:
                pass
        self.assertEqual([location["uri"] for location in reply["result"]], [f"{uri}/shapes.py"])

    def test_agent_server(self) -> None:
        client = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        place = {"file_path": f"{PROJECT}/main.py", "line": 4, "column": 21}
        messages: list[dict[str, Any]] = [
            {"id": 1, "method": "initialize", "params": client},
            {"method": "notifications/initialized"},
            {"id": 2, "method": "tools/call", "params": {"name": "start_lsp", "arguments": {"root_dir": PROJECT}}},
            {"id": 3, "method": "tools/call", "params": {"name": "go_to_definition", "arguments": place}},
        ]
        with ending(self.root.start(f"cd {PROJECT}; exec ontoscope --mcp")) as server:
            assert server.stdin and server.stdout
            for message in messages:
                server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
                server.stdin.flush()
                while "id" in message and (reply := json.loads(server.stdout.readline())).get("id") != message["id"]:
                    pass
        locations = json.loads(reply["result"]["content"][0]["text"])
        self.assertEqual([(Path(found["file"]).name, found["line"]) for found in locations], [("shapes.py", 2)])

    def test_programs_that_it_starts_inherit_no_paths(self) -> None:
        self.root.give(f"{HOME}/record", b"#!/bin/sh\ncat /proc/$$/maps >~/maps; env >~/environment\n")
        self.root.run(f"ontoscope check {PROJECT} --server python:{HOME}/record || true", quiet=False)
        inherited = dict(line.split("=", 1) for line in self.root.run("cat environment").splitlines())
        set_by_shells = ("_", "OLDPWD", "PWD", "SHLVL")
        self.assertEqual({name: inherited[name] for name in inherited if name not in set_by_shells}, USER_ENVIRONMENT)
        self.assertNotIn("ontoscope", self.root.run("cat maps"))

    def assert_draws(self, environment: dict[str, str]) -> None:
        shown = json.loads(self.ontoscope(". --select Circle.area --screenshot ~/window.png --json", environment))
        self.assertEqual(shown["active"], "shapes.Circle.area")
        picture = self.root.path(f"{HOME}/window.png")
        self.assertTrue(picture.read_bytes().startswith(b"\x89PNG"))
        picture.unlink()

    def test_explorer_without_a_display(self) -> None:
        self.assert_draws({})

    def test_explorer_on_x11(self) -> None:
        with x11() as display, ending(self.root.start(f"exec ontoscope {PROJECT}", display)) as explorer:

            def xdotool(*arguments: str) -> bool:
                command = ["xdotool", "search", "--onlyvisible", "--name", "en .* Ontoscope$", *arguments]
                return subprocess.run(command, env=display, stdout=subprocess.DEVNULL, check=False).returncode == 0

            wait_until(lambda: explorer.poll() is not None or xdotool(), "the project's window")
            self.assert_draws(display)
            self.ontoscope("--select Circle.area", display)  # Ends only if the running window takes it.
            xdotool("windowfocus", "--sync")
            subprocess.run(["xdotool", "key", "ctrl+q"], env=display, check=True)
            self.assertEqual((explorer.communicate(timeout=60)[1].decode(), explorer.returncode), ("", 0))

    def test_comes_with_its_files(self) -> None:
        for pattern in (
            "applications/ontoscope.desktop",
            "bash-completion/completions/ontoscope",
            "doc/ontoscope/docs/installing.md",
            "doc/ontoscope/licenses/tree-sitter/LICENSE",
            "fish/vendor_completions.d/ontoscope.fish",
            "icons/hicolor/scalable/apps/ontoscope.svg",
            "man/man1/ontoscope.1*",
            "metainfo/org.ontoscope.Ontoscope.metainfo.xml",
            "zsh/*/_ontoscope",
        ):
            self.assertTrue(list(self.root.path(f"{self.prefix}/share").glob(pattern)), pattern)
