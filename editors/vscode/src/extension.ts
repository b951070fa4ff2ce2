import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { findProgram } from "./program";

let client: LanguageClient | undefined;
/** Starts and stops take turns, so that quick changes of the settings leave one server. */
let turn = Promise.resolve();

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("Ontoscope");
  const restart = () => {
    turn = turn.then(stop).then(() => start(log));
    return turn;
  };
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand("ontoscope.restart", restart),
    vscode.commands.registerTextEditorCommand("ontoscope.showAtCursor", showAtCursor),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("ontoscope") && restart()),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  return turn.then(stop);
}

async function start(log: vscode.OutputChannel): Promise<void> {
  const settings = vscode.workspace.getConfiguration("ontoscope");
  const command = settings.get("path", "") || findProgram(process.platform, process.env);
  if (!command) {
    void offerSettings("The ontoscope program was not found. Install it, or set its path.");
    return;
  }
  const servers = vscode.workspace.isTrusted ? settings.get<string[]>("servers", []) : [];
  const starting = new LanguageClient(
    "ontoscope",
    "Ontoscope",
    { command, args: ["--lsp", ...servers.map((server) => `--server=${server}`)] },
    {
      documentSelector: settings
        .get<string[]>("languages", [])
        .flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme }))),
      initializationOptions: { exactOnly: settings.get("exactOnly", false) },
      outputChannel: log,
    },
  );
  try {
    await starting.start();
    client = starting;
  } catch (error) {
    void offerSettings(`${command} could not be started: ${error}`);
  }
}

async function stop(): Promise<void> {
  const stopping = client;
  client = undefined;
  // The client rejects if the server has crashed or hangs, and ends its process all the same.
  await stopping?.dispose().catch((error) => stopping.warn("The server did not stop in order.", error, false));
}

/** Runs the server's code action, which is also under "Source Action". */
function showAtCursor(): void {
  void vscode.commands.executeCommand("editor.action.codeAction", { kind: "source.showInOntoscope", apply: "first" });
}

async function offerSettings(problem: string): Promise<void> {
  if (await vscode.window.showErrorMessage(problem, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "ontoscope.path");
  }
}
