import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const folders: string[] = [];
process.on("exit", () => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
});

/** A temporary folder, with a space in its name. */
export class Project {
  readonly root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "agent project-")));

  constructor(files: Record<string, string | Buffer> = {}) {
    folders.push(this.root);
    for (const [name, text] of Object.entries(files)) this.write(name, text);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  uri(name: string): string {
    return pathToFileURL(this.path(name)).href;
  }

  has(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  read(name: string): string {
    return fs.readFileSync(this.path(name), "utf8");
  }

  write(name: string, text: string | Buffer): void {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text);
  }

  git(...words: string[]): void {
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...words], { cwd: this.root });
  }

  commit(): void {
    this.git("init", "--quiet");
    this.git("add", "--all");
    this.git("commit", "--quiet", "--no-gpg-sign", "--message", "Change");
  }

  /** "shapes.py:3" for each place. */
  lines(places: { file: string; line: number }[]): string[] {
    return places.map((place) => `${place.file.slice(this.root.length + 1)}:${place.line}`);
  }
}

export const shapes = {
  "pyproject.toml": '[project]\nname = "shapes"\n',
  "shapes.py": `import threading


class Shape:
    def area(self) -> float:
        raise NotImplementedError


class Circle(Shape):
    """A round shape."""

    def __init__(self, radius: float):
        self.radius = radius
        self.lock = threading.Lock()

    def area(self) -> float:
        return 3.0 * self.radius * self.radius


def scale(circle: Circle, factor: float) -> Circle:
    """Makes a larger circle."""
    return Circle(circle.radius * factor)


def spare() -> int:
    return 1
`,
  "app/main.py": `import threading

from shapes import Circle, scale


def report() -> float:
    big = scale(Circle(1.0), 2.0)
    return big.area()


def start() -> None:
    threading.Thread(target=report).start()


def guess(thing):
    return thing.area()
`,
  "test_shapes.py": `import unittest

from shapes import Circle, scale


class ScaleTest(unittest.TestCase):
    def test_doubles(self):
        self.assertEqual(scale(Circle(1.0), 2.0).radius, 2.0)
`,
};
