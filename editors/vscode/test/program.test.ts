import assert from "node:assert/strict";
import { test } from "node:test";
import { findProgram } from "../src/program";

const only = (wanted: string) => (file: string) => file === wanted;

test("prefers PATH, in its order", () => {
  assert.equal(
    findProgram("linux", { PATH: "/a:/b", HOME: "/home/u" }, () => true),
    "/a/ontoscope",
  );
});

test("never takes a program from the current folder", () => {
  assert.equal(
    findProgram("linux", { PATH: ":.:bin" }, (file) => !file.startsWith("/")),
    undefined,
  );
  assert.equal(
    findProgram("win32", { PATH: ";.;bin" }, () => true),
    undefined,
  );
});

test("finds what each installer installed", () => {
  const windows = "C:\\Users\\A B\\AppData\\Local\\Programs\\Ontoscope\\bin\\ontoscope.exe";
  const environment = { PATH: "C:\\Windows;D:\\Tools", LOCALAPPDATA: "C:\\Users\\A B\\AppData\\Local" };
  assert.equal(findProgram("win32", environment, only(windows)), windows);
  const macos = "/Applications/Ontoscope.app/Contents/MacOS/ontoscope";
  assert.equal(findProgram("darwin", { PATH: "/usr/bin" }, only(macos)), macos);
  const linux = "/home/u/.local/bin/ontoscope";
  assert.equal(findProgram("linux", { HOME: "/home/u" }, only(linux)), linux);
});
