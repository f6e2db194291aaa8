// The manual's examples are run, and its links are followed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { filesIn, ROOT } from "../../scripts/shell.js";
import { core } from "../support/library.js";

const pages = Object.fromEntries(
  ["README.md", ...filesIn(["docs"], /\.md$/)].map((path) => [path, readFileSync(join(ROOT, path), "utf8")]),
);
const blocks = (path, language) =>
  [...pages[path].matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const output = (program, ...args) => execFileSync(program, args, { cwd: ROOT, encoding: "utf8" });

test("the inputs shown are read without a note", () => {
  for (const puzzle of ["roll", "stamp", "cube"])
    assert.deepEqual(core[puzzle](blocks("docs/inputs.md", `text ${puzzle}`)[0]).notes, []);
});

test("every form of moves shown is read", () => {
  const [table] = /\| Faces, wide.*?\n\n/s.exec(pages["docs/inputs.md"]);
  for (const [, text] of table.matchAll(/`([^`]+)`/g)) assert.ok(core.cube(text).length > 0, text);
});

test("the command's and the library's examples run", () => {
  const [commands] = blocks("docs/interface.md", "sh");
  assert.match(output("sh", "-ec", `sixface() { node dist/cli.js "$@"; }\n${commands}`), /^\d+\n\{"sets".*\/\/ pll/s);
  assert.match(
    output(process.execPath, "--input-type=module", "-e", blocks("docs/interface.md", "js")[0]),
    /heading.*order.*syntax 1 5/s,
  );
});

test("links lead somewhere", () => {
  for (const [path, text] of Object.entries(pages))
    for (const [, target] of text.matchAll(/\]\((?!https?:)([^)#]+)/g))
      assert.ok(existsSync(join(ROOT, dirname(path), target)), `${target} in ${path}`);
});
