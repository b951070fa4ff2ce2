import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";

import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

import { messageFaults } from "./schemas.mts";

export const program = process.env.ONTOSCOPE_PROGRAM ?? "ontoscope";
export const handshake = "2025-11-25";
export const stateless = "2026-07-28";

// biome-ignore lint/suspicious/noExplicitAny: payloads are checked by assertions, not by types.
export type Json = any;
export type Environment = Record<string, string>;

export interface Link {
  transport: "stdio" | "http";
  revision: string;
}

export const links: Link[] = (["stdio", "http"] as const).flatMap((transport) =>
  [handshake, stateless].map((revision) => ({ transport, revision })),
);

export interface HttpServer {
  url: URL;
  process: ChildProcess;
}

/** On a free port of the loopback interface, until the test ends. */
export async function serveHttp(test: TestContext, words: string[], env: Environment = {}): Promise<HttpServer> {
  const child = spawn(program, ["--mcp", "--http", "--port", "0", ...words], { env: { ...process.env, ...env } });
  const ended = once(child, "exit");
  test.after(async () => {
    child.kill();
    assert.deepEqual(await ended, [0, null]);
  });
  for await (const line of createInterface(child.stderr)) {
    const address = /listening on (\S+)/.exec(line);
    if (address) return { url: new URL(address[1]), process: child };
  }
  throw new Error("the server did not listen");
}

export async function until<Value>(find: () => Value | undefined | false, what: string): Promise<Value> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await setTimeout(20)) {
    const found = find();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** The official client, which remembers what it has called and heard. */
export class Agent {
  readonly client: Client;
  readonly called = new Set<string>();
  readonly notifications: Json[] = [];
  /** Of the last call. */
  hint = "";
  meta: Json = {};
  readonly #faults: string[] = [];
  readonly #revision: string;

  private constructor(revision: string) {
    this.#revision = revision;
    const options = revision === stateless ? { versionNegotiation: { mode: { pin: revision } } } : {};
    this.client = new Client({ name: "test", version: "1" }, options);
  }

  /** Starts a server of its own. */
  static async start(test: TestContext, words: string[], link = links[0], env: Environment = {}): Promise<Agent> {
    if (link.transport === "http") {
      const token = "a secret";
      const { url } = await serveHttp(test, words, { ...env, AGENT_LSP_TOKEN: token });
      return Agent.attach(test, url, link.revision, { Authorization: `Bearer ${token}` });
    }
    const whole = { ...(process.env as Environment), ...env };
    const transport = new StdioClientTransport({ command: program, args: ["--mcp", ...words], env: whole });
    return new Agent(link.revision).#connect(test, transport);
  }

  static attach(test: TestContext, url: URL, revision: string, headers: Environment = {}): Promise<Agent> {
    return new Agent(revision).#connect(test, new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
  }

  async #connect(test: TestContext, transport: Transport): Promise<Agent> {
    const methods = new Map<unknown, string>();
    const send = transport.send.bind(transport);
    transport.send = (message: Json, options) => {
      methods.set(message.id, message.method);
      return send(message, options);
    };
    // The client calls a handler that is there already, before its own.
    transport.onmessage = (message: Json) => {
      this.#faults.push(...messageFaults(this.#revision, message, methods.get(message.id)));
      if (message.method) this.notifications.push(message);
    };
    test.after(async () => {
      await this.client.close();
      assert.deepEqual(this.#faults, []);
    });
    await this.client.connect(transport);
    assert.equal(this.client.getNegotiatedProtocolVersion(), this.#revision);
    return this;
  }

  async #texts(name: string, values: Json, fails: boolean): Promise<string[]> {
    const result = await this.client.callTool({ name, arguments: values }, { timeout: 300_000 });
    const texts = result.content.map((block: Json) => block.text as string);
    assert.equal(result.isError, fails, `${name}: ${texts[0]}`);
    return texts;
  }

  /** The payload as plain text. */
  async text(name: string, values: Json = {}): Promise<string> {
    const [payload, hint, meta] = await this.#texts(name, values, false);
    assert.match(hint, /^Next step: \S/);
    this.hint = hint;
    this.meta = meta ? JSON.parse(meta)._meta : {};
    this.called.add(name);
    return payload;
  }

  async call(name: string, values: Json = {}): Promise<Json> {
    return JSON.parse(await this.text(name, values));
  }

  /** Asserts a tool error that says this. */
  async refused(name: string, values: Json, reason: RegExp): Promise<void> {
    assert.match((await this.#texts(name, values, true))[0], reason);
  }

  /** The data of the log messages so far that tell of this event. */
  logged(event: string): Json[] {
    return this.notifications.map((each) => each.params.data).filter((data) => data?.event === event);
  }
}

/** Asserts the members that `expected` has, at any depth. Lists must have the same length. */
export function has(actual: Json, expected: Json): void {
  const cut = (value: Json, shape: Json): Json => {
    if (shape instanceof RegExp) return shape.test(value) ? shape : value;
    if (typeof shape !== "object" || typeof value !== "object" || !shape || !value) return value;
    if (Array.isArray(value)) return value.map((item, index) => cut(item, shape[index]));
    return Object.fromEntries(Object.keys(shape).map((key) => [key, cut(value[key], shape[key])]));
  };
  assert.deepEqual(cut(actual, expected), expected);
}

export function at(file: string, pattern: string): Json {
  return { file_path: file, position_pattern: pattern };
}

export function replace(file: string, oldText: string, newText: string): Json {
  return { file_path: file, old_text: oldText, new_text: newText };
}

export function lineRange(file: string, first: number, last = first): Json {
  return { file_path: file, start_line: first, start_column: 1, end_line: last, end_column: 200 };
}

export function names(items: Json[]): string[] {
  return items.map((item) => item.name);
}
