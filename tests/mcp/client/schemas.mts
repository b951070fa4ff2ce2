import { readFileSync } from "node:fs";
import { join } from "node:path";

import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";

// The client checks replies with schemas of its own. MCP's published ones are used as well if this variable names a
// folder with mcp-schema-REVISION.json files.
const folder = process.env.ONTOSCOPE_MCP_SCHEMAS;
const ajv = new Ajv2020({ strict: false });
formats.default(ajv);

const resultNames: Record<string, string> = {
  initialize: "InitializeResult",
  "server/discover": "DiscoverResult",
  "tools/list": "ListToolsResult",
  "tools/call": "CallToolResult",
  "prompts/list": "ListPromptsResult",
  "prompts/get": "GetPromptResult",
  "resources/list": "ListResourcesResult",
  "resources/templates/list": "ListResourceTemplatesResult",
  "resources/read": "ReadResourceResult",
};

function faultsOf(revision: string, name: string, value: unknown): string[] {
  if (!folder) return [];
  if (!ajv.getSchema(revision))
    ajv.addSchema(JSON.parse(readFileSync(join(folder, `mcp-schema-${revision}.json`), "utf8")), revision);
  const isValid = ajv.validate(`${revision}#/$defs/${name}`, value);
  return isValid ? [] : [`${name}: ${ajv.errorsText()} in ${JSON.stringify(value)}`];
}

/** What is wrong with a message of the server's; `method` is that of the request that it answers. */
export function messageFaults(revision: string, message: object, method = ""): string[] {
  if ("error" in message) return faultsOf(revision, "JSONRPCErrorResponse", message);
  if (!("result" in message)) return faultsOf(revision, "ServerNotification", message);
  return [
    ...faultsOf(revision, "JSONRPCResultResponse", message),
    ...faultsOf(revision, resultNames[method] ?? "Result", message.result),
  ];
}

export function isValidSchema(schema: object): boolean {
  return ajv.validateSchema(schema) === true;
}
