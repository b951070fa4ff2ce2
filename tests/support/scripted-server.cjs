// A language server that misbehaves to order. Each argument names a habit; see `has` below.
// It finds fault with each BAD in a text, and its hover is the word at the position.
const { spawn } = require("node:child_process");
const { appendFileSync } = require("node:fs");
const { createServer } = require("node:net");

const has = (habit) => process.argv.includes(habit);
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
const width = (text) => (has("utf-8") ? Buffer.byteLength(text) : text.length);
const child = has("stubborn")
  ? spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "ignore" })
  : {};

function wordsIn(text) {
  return text.split("\n").flatMap((content, line) =>
    [...content.matchAll(/\w+/g)].map(({ 0: word, index }) => {
      const character = width(content.slice(0, index));
      return { word, range: { start: { line, character }, end: { line, character: character + word.length } } };
    }),
  );
}

function serve(input, output) {
  const texts = new Map();
  const waiting = new Map();
  const seen = { methods: [], mostAtOnce: 0, batches: 0, pid: process.pid, childPid: child.pid };
  let atOnce = 0;
  let reading;
  let isLoaded = !has("busy");

  const send = (message) => {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    if (has("junk")) output.write("Debugger attached.\nContent-Length: x\r\n\r\nContent-Length: 3\r\n\r\n{]}");
    if (has("flood")) process.stderr.write("noise ".repeat(200000));
    output.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  const ask = (method, params) =>
    new Promise((answered) => {
      waiting.set(`own ${waiting.size}`, answered);
      send({ id: `own ${waiting.size - 1}`, method, params });
    });
  const named = (uri, name) => wordsIn(texts.get(uri)).filter(({ word }) => word === name);
  const wordAt = ({ textDocument, position: { line, character } }) =>
    wordsIn(texts.get(textDocument.uri)).find(
      ({ range: { start, end } }) => start.line === line && start.character <= character && character < end.character,
    );
  const faults = (uri) =>
    named(uri, "BAD").map(({ range }) => ({ range, message: "bad word", code: "bad", severity: 1 }));
  const mending = (uri) => named(uri, "BAD").map(({ range }) => ({ range, newText: "good" }));
  const store = ({ uri, version }, text) => {
    texts.set(uri, text);
    if (!has("push")) return;
    const method = "textDocument/publishDiagnostics";
    send({ method, params: { uri, version: has("hasty") ? version : version - 1, diagnostics: [] } });
    const diagnostics = faults(uri);
    reading = sleep(has("hasty") ? 600 : 30).then(() => send({ method, params: { uri, version, diagnostics } }));
  };

  const handlers = {
    initialize: (params) => {
      seen.initialize = params;
      if (has("mute")) return new Promise(() => {});
      const offers = ["hover", "references", "inlayHint", "codeAction", "documentFormatting", "documentSymbol"];
      return {
        serverInfo: { name: "scripted", version: "1.2" },
        capabilities: has("bare")
          ? {}
          : {
              ...Object.fromEntries(offers.map((offer) => [`${offer}Provider`, true])),
              positionEncoding: has("utf-8") ? "utf-8" : undefined,
              semanticTokensProvider: { full: true, legend: { tokenTypes: ["variable"], tokenModifiers: [] } },
              executeCommandProvider: { commands: ["mend"] },
              diagnosticProvider: has("push") ? undefined : {},
            },
      };
    },
    initialized: async () => {
      if (has("deaf")) input.pause();
      if (has("busy")) {
        send({ method: "$/progress", params: { token: 1, value: { kind: "begin", title: "Loading" } } });
        await sleep(700);
        isLoaded = true;
        send({ method: "$/progress", params: { token: 1, value: { kind: "end" } } });
      }
    },
    shutdown: () => (has("stubborn") ? new Promise(() => {}) : null),
    exit: () => {
      if (process.env.SCRIPTED_FAREWELL) appendFileSync(process.env.SCRIPTED_FAREWELL, "exit");
      process.exit(0);
    },
    "textDocument/didOpen": ({ textDocument }) => store(textDocument, textDocument.text),
    "textDocument/didChange": ({ textDocument, contentChanges }) => store(textDocument, contentChanges[0].text),
    "textDocument/documentSymbol": () => (has("hasty") ? reading : null),
    "textDocument/hover": (params) => wordAt(params) && { contents: `word ${wordAt(params).word}` },
    "textDocument/references": (params) =>
      isLoaded
        ? named(params.textDocument.uri, wordAt(params).word).map(({ range }) => ({ ...params.textDocument, range }))
        : [],
    "textDocument/diagnostic": ({ textDocument }) => ({ kind: "full", items: faults(textDocument.uri) }),
    "textDocument/formatting": ({ textDocument }) => mending(textDocument.uri),
    "textDocument/inlayHint": ({ textDocument }) =>
      faults(textDocument.uri).map(({ range }) => ({ position: range.end, label: [{ value: "a" }, { value: "b" }] })),
    "textDocument/semanticTokens/full": ({ textDocument }) => {
      const { start } = faults(textDocument.uri)[0].range;
      return { data: [start.line, start.character, 3, 0, 0] };
    },
    "textDocument/codeAction": ({ textDocument: { uri }, context }) => [
      { title: "Mend by command", command: "mend", arguments: [uri] },
      ...context.diagnostics.map(() => ({
        title: "Mend",
        kind: "quickfix",
        edit: { changes: { [uri]: mending(uri) } },
      })),
    ],
    "workspace/executeCommand": ({ arguments: [uri] }) =>
      ask("workspace/applyEdit", { edit: { changes: { [uri]: mending(uri) } } }),
    "script/echo": async ({ wait, value }) => {
      seen.mostAtOnce = Math.max(seen.mostAtOnce, ++atOnce);
      await sleep(wait);
      --atOnce;
      return value;
    },
    "script/ask": ({ method, params }) => ask(method, params).then((result) => ({ result })),
    "script/seen": () => seen,
    "script/crash": () => {
      process.stderr.write("out of luck\n");
      process.exit(3);
    },
  };

  const receive = async (message) => {
    if (Array.isArray(message)) ++seen.batches;
    if (!message.method) return waiting.get(message.id)(message.result);
    seen.methods.push(message.method);
    const result = (await handlers[message.method]?.(message.params)) ?? null;
    if ("id" in message) send({ id: has("junk") ? `${message.id}` : message.id, result });
  };

  let unread = Buffer.alloc(0);
  input.on("error", () => {});
  input.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (;;) {
      const header = /^Content-Length: (\d+)\r\n\r\n/.exec(unread.toString("latin1", 0, 64));
      if (!header) break;
      const end = header[0].length + Number(header[1]);
      if (unread.length < end) break;
      receive(JSON.parse(unread.toString("utf8", header[0].length, end)));
      unread = unread.subarray(end);
    }
  });
}

if (has("broken")) {
  console.error("a library is missing");
  process.exit(7);
}
if (has("deaf") || has("stubborn")) setInterval(() => {}, 1000);
if (has("stubborn")) process.on("SIGTERM", () => {});
if (has("tcp")) {
  const listener = createServer((socket) => serve(socket, socket));
  listener.listen(0, "127.0.0.1", () => console.log(listener.address().port));
} else {
  serve(process.stdin, process.stdout);
}
