// Writes the extension as one file, beside the licences of the packages that went into it.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  external: ["vscode"],
  metafile: true,
  minify: true,
  platform: "node",
  target: "node20",
});

const folders = new Set(Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/[^/]+/) ?? []));
const notices = [...folders].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("/").at(-1)}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
});
writeFileSync("dist/third-party-licenses.txt", notices.join("\n\n"));
copyFileSync("../../LICENSE", "LICENSE");
// On Linux and macOS the client runs this script, from beside its own code, to end a server that hangs.
copyFileSync("node_modules/vscode-languageclient/lib/node/terminateProcess.sh", "dist/terminateProcess.sh");
