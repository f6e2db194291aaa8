// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a user would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildProduct } from "./product.js";
import { findOnPath, npmTool, ROOT, run } from "./shell.js";

const ROLL = "2 2 2\n1 1\n1 1\n";
const PROGRAM = `import { InputError, load } from "sixface";
const core = await load();
/** @type {string} */
const score = core.roll(${JSON.stringify(ROLL)}, { at: "1" }).score;
console.log(score, InputError.name);
`;

/** @param {string} cwd @param {NodeJS.ProcessEnv} env */
async function servedPage(cwd, env) {
  const server = spawn("npx", ["--no", "--", "sixface", "--port", "0", "--no-open"], { cwd, env, detached: true });
  try {
    const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    return await (await fetch(String(/http:\S+/.exec(String(greeting))))).text();
  } finally {
    process.kill(-Number(server.pid)); // npx, and the server under it
  }
}

/** @param {string} cwd @param {string} source @param {NodeJS.ProcessEnv} env */
async function tryInstalling(cwd, source, env) {
  const options = { cwd, env, quiet: true };
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(cwd, "program.js"), PROGRAM);
  run(["npm", "install", "--no-audit", "--no-fund", source], options);
  assert.equal(run(["npx", "--no", "--", "sixface", "roll"], { ...options, input: ROLL }), "8\n");
  assert.equal(run(["node", "program.js"], options), "8 InputError\n");
  run([npmTool("tsc"), "--noEmit", "--strict", "--allowJs", "--checkJs", "--module", "nodenext", "program.js"], {
    cwd,
    quiet: true,
  });
  assert.match(await servedPage(cwd, env), /<title>Sixface/);
  const dist = join(cwd, "node_modules/sixface/dist");
  assert.ok(existsSync(join(dist, "sixface.wasm")));
  assert.match(readFileSync(join(dist, "LICENSES.txt"), "utf8"), /three\.js authors/);
}

/** A PATH with no compiler on it. @param {string} folder */
function withOnlyNode(folder) {
  mkdirSync(folder);
  for (const program of ["node", "npm", "npx", "sh"]) symlinkSync(String(findOnPath(program)), join(folder, program));
  return { ...process.env, PATH: folder };
}

await buildProduct();
const scratch = mkdtempSync(join(tmpdir(), "sixface-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const tarball = run(["npm", "pack", "--silent", "--pack-destination", scratch], { quiet: true })
  .trim()
  .split("\n")
  .at(-1);
await tryInstalling(join(scratch, "from-tarball"), join(scratch, String(tarball)), withOnlyNode(join(scratch, "bin")));
console.log("The tarball works with no compiler.");
await tryInstalling(join(scratch, "from-git"), `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`, process.env);
console.log("The last commit builds and works from its git URL.");
