import { existsSync } from "node:fs";
import { posix, win32 } from "node:path";

/**
 * Looks on PATH, then where the installers put the program, since an editor started from the desktop may have an older
 * or shorter PATH than a terminal. Relative entries are skipped: they would find a program inside the opened project.
 */
export function findProgram(
  platform: NodeJS.Platform,
  environment: NodeJS.ProcessEnv,
  exists: (file: string) => boolean = existsSync,
): string | undefined {
  const isWindows = platform === "win32";
  const paths = isWindows ? win32 : posix;
  const installed = isWindows
    ? [`${environment.LOCALAPPDATA}/Programs/Ontoscope/bin`]
    : [`${environment.HOME}/.local/bin`, "/usr/local/bin", "/Applications/Ontoscope.app/Contents/MacOS"];
  return [...(environment.PATH ?? "").split(paths.delimiter), ...installed]
    .filter((folder) => paths.isAbsolute(folder))
    .map((folder) => paths.join(folder, isWindows ? "ontoscope.exe" : "ontoscope"))
    .find((file) => exists(file));
}
