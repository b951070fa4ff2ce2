// Builds and tests, by the real tools of four languages.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { Agent, has, links, until } from "./agent.mts";
import { Project } from "./project.mts";

interface Sample {
  tool: string;
  files: Record<string, string>;
  /** It returns `a + b` in this line, which the test in the other place relies on. */
  source: [string, number];
  test: [string, number];
  testName: RegExp;
}

const samples: Record<string, Sample> = {
  go: {
    tool: "go",
    files: {
      "go.mod": "module example.com/sums\n\ngo 1.21\n",
      "sum/sum.go": "package sum\n\nfunc Add(a, b int) int {\n\treturn a + b\n}\n",
      "sum/sum_test.go":
        'package sum\n\nimport "testing"\n\nfunc TestAdd(t *testing.T) {\n\tif Add(1, 2) != 3 {\n\t\tt.Error("wrong")\n\t}\n}\n',
    },
    source: ["sum/sum.go", 4],
    test: ["sum/sum_test.go", 7],
    testName: /^TestAdd$/,
  },
  rust: {
    tool: "cargo",
    files: {
      "Cargo.toml":
        '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\ntest = false\n',
      "src/lib.rs": "pub fn add(a: i32, b: i32) -> i32 {\n    a + b\n}\n",
      "tests/add.rs": "#[test]\nfn adds() {\n    assert_eq!(sums::add(1, 2), 3);\n}\n",
    },
    source: ["src/lib.rs", 2],
    test: ["tests/add.rs", 3],
    testName: /^adds$/,
  },
  python: {
    tool: "python3",
    files: {
      "pyproject.toml": '[project]\nname = "sums"\n',
      "sums.py": "def add(a: int, b: int) -> int:\n    return a + b\n",
      "tests/test_sums.py":
        "import unittest\n\nfrom sums import add\n\n\nclass Sums(unittest.TestCase):\n    def test_add(self):\n        self.assertEqual(add(1, 2), 3)\n",
    },
    source: ["sums.py", 2],
    test: ["tests/test_sums.py", 8],
    testName: /test_add/,
  },
  typescript: {
    tool: "tsc",
    files: {
      "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }',
      "tsconfig.json": '{ "compilerOptions": { "strict": true, "lib": ["es5"], "types": [] }, "include": ["src"] }',
      "src/sums.ts": "export function add(a: number, b: number): number {\n    return a + b;\n}\n",
      "test/sums.test.js":
        'import assert from "node:assert";\nimport { test } from "node:test";\nimport { add } from "../src/sums.ts";\n\ntest("adds", () => {\n    assert.equal(add(1, 2), 3);\n});\n',
    },
    source: ["src/sums.ts", 2],
    test: ["test/sums.test.js", 5],
    testName: /^adds$/,
  },
};

// Node's test runner would take the project's own for a child of this one.
delete process.env.NODE_TEST_CONTEXT;

for (const [language, sample] of Object.entries(samples)) {
  const skip = spawnSync(sample.tool, ["--version"]).error && `${sample.tool} is not installed`;
  test(language, { skip }, async (context) => {
    const project = new Project(sample.files);
    const agent = await Agent.start(context, ["--no-servers", "--trust", project.root]);
    const folder = { workspace_dir: project.root };
    const compute = (expression: string) =>
      project.write(sample.source[0], sample.files[sample.source[0]].replace("a + b", expression));
    has(await agent.call("run_build", folder), { success: true, errors: [], language });
    has(await agent.call("run_tests", { ...folder, path: sample.test[0] }), { passed: true, failures: [] });
    compute("a - b");
    has(await agent.call("run_tests", folder), {
      passed: false,
      failures: [{ test_name: sample.testName, file: project.path(sample.test[0]), line: sample.test[1] }],
    });
    compute("a + * / b");
    const build = await agent.call("run_build", folder);
    has(
      [build.success, build.errors[0]],
      [false, { file: project.path(sample.source[0]), line: sample.source[1], message: /\w/ }],
    );
  });
}

test("nothing runs in a folder that is not trusted", async (context) => {
  const project = new Project({ Makefile: "all test:\n\ttouch ran\n", "spy.py": 'open("ran", "w")\n' });
  const agent = await Agent.start(context, ["--root", project.root]);
  for (const tool of ["run_build", "run_tests"]) await agent.refused(tool, { workspace_dir: project.root }, /--trust/);
  await agent.refused("get_symbol_documentation", { symbol: "spy.absent", language_id: "python" }, /--trust/);
  await agent.refused("format_document", { file_path: "spy.py" }, /--trust/);
  assert.ok(!project.has("ran"));
});

function isRunning(id: number): boolean {
  return /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(id)], { encoding: "utf8" }).stdout.trim());
}

const endless = `import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
with open("child.tmp", "w") as file:
    file.write(str(child.pid))
os.rename("child.tmp", "child")
time.sleep(100)
`;

test("a run that times out is killed with its children", async (context) => {
  const project = new Project({ "test_endless.py": endless });
  const agent = await Agent.start(context, ["--no-servers", "--trust", project.root]);
  has(await agent.call("run_tests", { workspace_dir: project.root, timeout_seconds: 3 }), {
    passed: false,
    timed_out: true,
  });
  await until(() => !isRunning(Number(project.read("child"))), "the child's end");
});

for (const link of links) {
  test(`a run holds up no query, and can be cancelled: ${link.transport}, ${link.revision}`, async (context) => {
    const project = new Project({ "test_endless.py": endless });
    const agent = await Agent.start(context, ["--no-servers", "--trust", project.root], link);
    const cancel = new AbortController();
    const run = agent.client.callTool(
      { name: "run_tests", arguments: { workspace_dir: project.root } },
      { signal: cancel.signal },
    );
    const child = await until(() => project.has("child") && Number(project.read("child")), "the child");
    has((await agent.call("find_symbol", { query: "child" }))[0], { name: "child" });
    assert.ok(isRunning(child));
    cancel.abort();
    await assert.rejects(run);
    await until(() => !isRunning(child), "the child's end");
  });
}

test("a path is never read by a shell, or as an option", async (context) => {
  const name = "--test_$(touch ran);.py";
  const project = new Project({ "pyproject.toml": "", [name]: "def broken(:\n" });
  const agent = await Agent.start(context, ["--no-servers", "--trust", project.root]);
  const build = await agent.call("run_build", { workspace_dir: project.root, path: name });
  has([build.command.at(-1), build.errors[0]], [`./${name}`, { file: project.path(name), line: 1 }]);
  await agent.refused("run_tests", { workspace_dir: project.root, path: "../absent" }, /outside workspace root/);
  assert.ok(!project.has("ran"));
});
