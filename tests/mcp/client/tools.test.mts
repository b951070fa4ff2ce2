// Every tool, over both transports and in both eras.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, at, has, type Json, lineRange, links, names, replace } from "./agent.mts";
import { Project, shapes } from "./project.mts";
import { isValidSchema } from "./schemas.mts";

const main = "app/main.py";
const scale = at("shapes.py", "def @@scale");
const web = {
  "web/tsconfig.json": '{ "compilerOptions": { "strict": true, "lib": ["es5"], "types": [] } }',
  "web/unit.ts": "export const one = 1;\nexport const two = 2;\n",
  "web/sum.ts": 'import { one, two } from "./unit";\nexport const a=one;\nexport const b=3;\n',
};

async function workspace(agent: Agent, project: Project): Promise<void> {
  const started = await agent.call("start_lsp", { root_dir: project.root, ready_timeout_seconds: 120 });
  has(started, { roots: [project.root], indexed: true, files: 5 });
  has(await agent.call("list_workspace_folders"), { workspace_folders: [{ path: project.root }] });
  const offered = await agent.call("get_server_capabilities");
  has(offered.capabilities, { referencesProvider: true, documentFormattingProvider: true });
  assert.equal(offered.skills.filter((skill: Json) => skill.status === "supported").length, 24);
  const detected = await agent.call("detect_lsp_servers", { workspace_dir: project.root });
  assert.deepEqual(detected.workspace_languages, ["python", "typescript"]);
  assert.ok(detected.installed_servers.some((server: Json) => server.language === "typescript"));

  await agent.call("open_document", { file_path: main, text: "def unsaved(): pass\n" });
  assert.deepEqual(names(await agent.call("list_symbols", { file_path: main })), ["unsaved"]);
  await agent.call("close_document", { file_path: main });
  assert.deepEqual(names(await agent.call("list_symbols", { file_path: main })), ["report", "start", "guess"]);

  const other = new Project({ "user.py": "from shapes import spare\nspare()\n" });
  assert.equal((await agent.call("add_workspace_folder", { path: other.root })).workspace_folders.length, 2);
  has(await agent.call("remove_workspace_folder", { path: other.root }), {
    workspace_folders: [{ path: project.root }],
  });
  const uses = await agent.call("get_cross_repo_references", {
    symbol_file: "shapes.py",
    line: 25,
    column: 5,
    consumer_roots: [other.root, other.path("absent")],
  });
  has(uses, { library_references: [], warnings: [/not a folder/] });
  assert.deepEqual(other.lines(uses.consumer_references[other.root]), ["user.py:1", "user.py:2"]);
  await agent.call("remove_workspace_folder", { path: other.root });

  has(await agent.call("did_change_watched_files", { changes: [{ uri: project.uri(main), type: 2 }] }), {
    notified: 1,
  });
  has(await agent.call("export_cache", { dest_path: "facts.bin" }), { entries: 5 });
  has(await agent.call("import_cache", { src_path: "facts.bin" }), { entries: 5 });
  await agent.refused("import_cache", { src_path: "shapes.py" }, /shapes\.py/);
  await agent.refused("export_cache", { dest_path: "shapes.py" }, /not overwritten/);
  has(await agent.call("set_log_level", { level: "error" }), { level: "error" });
}

async function navigation(agent: Agent, project: Project): Promise<void> {
  const lines = async (tool: string, values: Json) => project.lines(await agent.call(tool, values));
  has(await agent.call("go_to_definition", { file_path: main, line: 8, column: 16 }), [
    { file: project.path("shapes.py"), line: 16, column: 9, end_line: 16, end_column: 13, certainty: "exact" },
  ]);
  assert.deepEqual(await lines("go_to_declaration", at(main, "= @@scale")), ["shapes.py:20"]);
  assert.deepEqual(await lines("go_to_type_definition", at(main, "return @@big")), ["shapes.py:9"]);
  assert.deepEqual(await lines("go_to_implementation", at("shapes.py", "def @@area")), ["shapes.py:16"]);
  assert.deepEqual(await lines("go_to_symbol", { symbol_path: "Circle.area", workspace_root: project.root }), [
    "shapes.py:16",
  ]);

  const area = { ...at("shapes.py", "def @@area"), line_scope_start: 9, line_scope_end: 20 };
  has(await agent.call("find_references", area), [
    { line: 8, certainty: "exact" },
    { line: 16, certainty: "candidates" },
  ]);
  has(agent.meta, { total: 2, indexed: true, unresolved_uses: 0 });
  const second = { ...scale, include_declaration: true, limit: 2, offset: 2 };
  assert.equal((await agent.call("find_references", second)).length, 2);
  has(agent.meta, { total: 5, more: true });
  assert.match(agent.hint, /offset 4/);
  has(await agent.call("get_document_highlights", at(main, "@@big =")), [{ kind: 1 }, { kind: 2 }]);

  has(await agent.call("find_callers", { ...at(main, "def @@report"), cross_concurrent: true }), {
    items: [{ name: "report", kind: 12 }],
    outgoing: [{ to: { name: "scale" } }, { to: { name: "Circle" } }, { to: { name: "area" } }],
    concurrent_callers: [{ caller: "start", pattern: "Thread", line: 12 }],
  });
  has(await agent.call("callers", scale), {
    incoming: [{ from: { name: "report" }, certainty: "exact" }, { from: { name: "test_doubles" } }],
    outgoing: undefined,
    unresolved_uses: 0,
  });
  has(await agent.call("type_hierarchy", at("shapes.py", "class @@Shape")), {
    subtypes: [{ name: "Circle" }],
    supertypes: [],
  });
  has(await agent.call("find_path", { from: "main.start", to: "scale" }), {
    found: true,
    edges: [
      { from: "start", to: "report" },
      { from: "report", to: "scale", certainty: "exact", line: 7 },
    ],
  });
}

async function analysis(agent: Agent, project: Project): Promise<void> {
  assert.match(await agent.text("inspect_symbol", at(main, "= @@scale")), /def scale\(circle: Circle.*Makes a larger/s);
  const completions = await agent.call("get_completions", at(main, "big.@@area"));
  assert.ok(completions.items.some((item: Json) => item.label === "radius"));
  has(await agent.call("get_signature_help", at(main, "Circle(1.0), @@2.0")), {
    signatures: [{ parameters: [{ label: "circle: Circle" }, { label: "factor: float" }] }],
    activeParameter: 1,
  });
  assert.ok((await agent.call("get_inlay_hints", lineRange(main, 7))).some((hint: Json) => hint.label === "factor:"));
  has(await agent.call("get_semantic_tokens", lineRange(main, 8)), [
    { line: 8, character: 12, length: 3, tokenType: "variable" },
    { line: 8, character: 16, length: 4, tokenType: "method" },
  ]);

  assert.match(
    await agent.text("list_symbols", { file_path: "shapes.py", format: "outline" }),
    /^Shape \[Class\] :4\n {2}area \[Method\] :5\n/,
  );
  has(await agent.call("list_symbols", { file_path: "shapes.py", if_none_match: agent.meta.etag }), {
    status: "not_modified",
  });
  has((await agent.call("find_symbol", { query: "Circle" }))[0], {
    name: "Circle",
    kind: 5,
    location: { uri: project.uri("shapes.py"), range: { start: { line: 8, character: 6 } } },
  });
  has(await agent.call("find_symbol", { query: "spare", detail_level: "hover", limit: 1 }), {
    enriched: [{ hover: /-> int/ }],
    indexed: true,
  });
  has(await agent.call("get_symbol_source", { file_path: "shapes.py", line: 26 }), {
    symbol_name: "spare",
    start_line: 25,
    end_line: 26,
    source: "def spare() -> int:\n    return 1",
  });
  assert.ok(agent.meta.token_savings.tokens_saved > 0);
  has(await agent.call("get_symbol_documentation", { symbol: "shapes.Circle", language_id: "python" }), {
    doc: "A round shape.",
  });
  has(await agent.call("get_symbol_documentation", { symbol: "json.dumps", language_id: "python" }), {
    source: "toolchain",
    doc: /Serialize/,
  });
  for (const tool of ["explore_symbol", "explore"]) {
    has(await agent.call(tool, scale), {
      source: { start_line: 20 },
      callers_count: 2,
      test_callers_count: 1,
      references: { count: 4 },
      unresolved_uses: 0,
    });
  }
  const context = await agent.call("get_editing_context", { file_path: main });
  has(context, { imports: ["threading", "shapes"] });
  has(context.symbols[0], {
    name: "report",
    signature: /-> float/,
    callers: { non_test: [{ caller: "start" }], test: [] },
  });
  has(await agent.call("get_editing_context", { file_path: main, if_none_match: context.etag }), {
    status: "not_modified",
  });
}

async function impact(agent: Agent, project: Project): Promise<void> {
  const radius = await agent.call("blast_radius", { changed_files: ["shapes.py"], include_transitive: true });
  const symbol = (name: string) => radius.affected_symbols.find((each: Json) => each.name === name);
  has(symbol("scale"), { risk: "high", test_callers: [{ name: "ScaleTest.test_doubles" }], sync_guarded: undefined });
  has(symbol("Circle.area"), { sync_guarded: true });
  has(symbol("spare"), { risk: "low", non_test_callers: [], unresolved_uses: 0 });
  has(radius, {
    test_files: [project.path("test_shapes.py")],
    transitive_callers: [{ name: "report", caller: "start" }],
    indexed: true,
  });
  has(await agent.call("get_tests_for_file", { file_path: "shapes.py" }), {
    test_files: [project.path("test_shapes.py")],
  });
  const overview = await agent.call("get_overview");
  has(overview.languages, [
    { name: "Python", files: 3 },
    { name: "TypeScript", files: 2 },
  ]);
  assert.ok(names(overview.most_used).includes("Circle"));

  has(await agent.call("detect_changes"), { changed_files: [], summary: "No changed files detected." });
  project.write(main, `${project.read(main)}# A remark.\n`);
  has(await agent.call("detect_changes"), { changed_files: [project.path(main)], scope: "unstaged" });
  has(await agent.call("detect_changes", { scope: "staged" }), { changed_files: [] });
  project.commit();
  has(await agent.call("detect_changes", { scope: "committed", range: "HEAD" }), {
    changed_files: [project.path(main)],
  });
}

async function simulation(agent: Agent, project: Project): Promise<void> {
  const widen = replace("shapes.py", "factor: float", "factor: float, tag: str");
  const preview = await agent.call("preview_edit", widen);
  has(preview, { safe: false, net_delta: 2, type_checked: false, confidence: "medium", errors_resolved: [] });
  assert.deepEqual(project.lines(preview.errors_introduced), ["app/main.py:7", "test_shapes.py:8"]);

  const create = async () => ({
    session_id: (await agent.call("create_simulation_session", { workspace_root: project.root, language: "python" }))
      .session_id,
  });
  const [kept, dropped] = [await create(), await create()];
  has(
    await agent.call("simulate_edit", { ...dropped, ...lineRange("shapes.py", 26), new_text: "    return nothing" }),
    { edit_applied: true, version_after: 2 },
  );
  has(
    await agent.call("simulate_chain", { ...kept, edits: [widen, replace("shapes.py", "tag: str", 'tag: str = ""')] }),
    {
      steps: [
        { step: 1, net_delta: 2 },
        { step: 2, net_delta: 0 },
      ],
      safe_to_apply_through_step: 2,
      cumulative_delta: 0,
    },
  );
  has(await agent.call("evaluate_session", { ...dropped, scope: "file" }), {
    errors_introduced: [{ line: 26, col: 12, message: /nothing/ }],
  });
  has(await agent.call("discard_session", dropped), { status: "discarded" });
  has(await agent.call("commit_session", kept), {
    files_written: 0,
    patch: { [project.uri("shapes.py")]: /tag: str = ""/ },
  });
  assert.equal(project.read("shapes.py"), shapes["shapes.py"]);
  has(await agent.call("commit_session", { ...kept, apply: true }), { files_written: 1 });
  assert.equal(project.read("shapes.py"), shapes["shapes.py"].replace("factor: float", 'factor: float, tag: str = ""'));
  has(await agent.call("destroy_session", kept), { status: "destroyed" });
  has(await agent.call("destroy_session", kept), { status: "already_destroyed" });
}

async function editing(agent: Agent, project: Project): Promise<void> {
  has(await agent.call("prepare_rename", scale), { placeholder: "scale" });
  const renamed = await agent.call("rename_symbol", { ...scale, new_name: "grow", dry_run: true });
  has(renamed.preview, { files: 3, locations: 5 });
  has(await agent.call("rename_symbol", { ...scale, new_name: "grow", exclude_globs: ["test_*"] }), {
    preview: { files: 2 },
  });
  has(await agent.call("apply_edit", { workspace_edit: renamed.workspace_edit }), { applied: true, errors_after: 0 });
  assert.match(project.read(main), /big = grow\(/);

  has(await agent.call("safe_apply_edit", replace(main, "big.area", "big.aera")), {
    applied: false,
    errors_introduced: [{ line: 8 }],
  });
  has(await agent.call("safe_edit", replace(main, "2.0", "4.0")), { applied: true, type_checked: false });
  assert.match(agent.hint, /run_build/);
  assert.match(project.read(main), /4\.0\)\n {4}return big\.area/);

  const spare = { file_path: "shapes.py", symbol_path: "spare" };
  await agent.call("insert_before_symbol", { ...spare, code: "def first():\n    pass" });
  await agent.call("insert_after_symbol", { ...spare, code: "def last():\n    pass" });
  has(await agent.call("replace_symbol_body", { ...spare, new_body: "return Circel(2)" }), {
    errors_after: 1,
    warnings_after: 0,
  });
  assert.match(
    project.read("shapes.py"),
    /def first\(\):\n {4}pass\n+def spare\(\) -> int:\n {4}return Circel\(2\)\n+def last\(\):\n {4}pass\n$/,
  );

  const [error] = (await agent.call("get_diagnostics"))[project.uri("shapes.py")];
  has(error, { severity: 1, code: "undefined-name" });
  has(await agent.call("get_diagnostics", { group_by: "symbol" }), {
    symbols: [{ name: "spare", diagnostics: [{ message: /Circel/ }] }],
  });
  const [fix] = await agent.call("suggest_fixes", lineRange("shapes.py", error.range.start.line + 1));
  has(await agent.call("safe_apply_edit", { workspace_edit: fix.edit }), { applied: true, net_delta: -1 });
  assert.match(project.read("shapes.py"), /return Circle\(2\)/);

  await agent.refused(
    "safe_delete_symbol",
    { file_path: "shapes.py", symbol_path: "grow" },
    /4 reference.*find_references/,
  );
  has(await agent.call("safe_delete_symbol", spare), { applied: true, errors_after: 0 });
  assert.doesNotMatch(project.read("shapes.py"), /spare/);
}

async function languageServer(agent: Agent, project: Project): Promise<void> {
  const file = "web/sum.ts";
  const apply = (edits: Json) =>
    agent.call("apply_edit", { workspace_edit: { changes: { [project.uri(file)]: edits } } });
  await apply(await agent.call("format_range", { ...lineRange(file, 2), end_column: 20 }));
  assert.match(project.read(file), /a = one;\nexport const b=3/);
  await apply(await agent.call("format_document", { file_path: file }));
  assert.match(project.read(file), /b = 3/);
  await agent.call("execute_command", { command: "_typescript.organizeImports", arguments: [project.path(file)] });
  assert.match(project.read(file), /^import \{ one \} from/);
  await agent.refused("format_document", { file_path: main }, /needs a language server.*pyright/);

  await agent.call("open_document", { file_path: main, text: "" });
  has(await agent.call("restart_lsp_server"), { status: "restarted" });
  assert.equal((await agent.call("list_symbols", { file_path: main })).length, 3);
}

async function tasks(agent: Agent, project: Project): Promise<void> {
  has(await agent.call("run_tests", { workspace_dir: project.root }), {
    passed: true,
    failures: [],
    language: "python",
  });
  has(await agent.call("run_build", { workspace_dir: project.path("web") }), {
    success: true,
    errors: [],
    language: "typescript",
  });
}

async function phases(agent: Agent): Promise<void> {
  const edit = replace(main, "4.0", "5.0");
  has(await agent.call("activate_skill", { skill_name: "lsp-refactor", mode: "block" }), {
    current_phase: "blast_radius",
  });
  await agent.refused("apply_edit", edit, /phase_violation.*blast_radius/);
  await agent.call("blast_radius", { changed_files: [main] });
  await agent.refused("apply_edit", edit, /preview_edit/);
  await agent.call("preview_edit", edit);
  await agent.call("apply_edit", edit);
  has(await agent.call("get_skill_phase"), {
    current_phase: "apply",
    tool_history: ["blast_radius", "preview_edit", "apply_edit"],
  });
  has(await agent.call("deactivate_skill"), { active: false });
}

for (const link of links) {
  test(`${link.transport}, ${link.revision}`, async (context) => {
    const project = new Project({ ...shapes, ...web, ".gitignore": "facts.bin\n" });
    project.commit();
    const words = ["--trust", project.root, "typescript:typescript-language-server,--stdio"];
    const agent = await Agent.start(context, words, link);
    for (const part of [workspace, navigation, analysis, impact, simulation, editing, languageServer, tasks, phases])
      await context.test(part.name, () => part(agent, project));

    const { tools } = await agent.client.listTools();
    assert.deepEqual(names(tools).sort(), [...agent.called].sort());
    for (const tool of tools) {
      assert.ok(isValidSchema(tool.inputSchema), tool.name);
      assert.equal(Object.keys(tool.annotations ?? {}).length, 5);
    }
  });
}
