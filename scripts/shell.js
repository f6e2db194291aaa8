import { execFile, spawnSync } from "node:child_process";
import { accessSync, constants, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and ends this script if it fails.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions & { quiet?: boolean }} [options] `quiet` shows output only on failure
 */
export function run([program, ...args], { quiet = false, ...options } = {}) {
  const stdio = quiet ? "pipe" : "inherit";
  const outcome = spawnSync(program, args, { cwd: ROOT, stdio, encoding: "utf8", maxBuffer: 1 << 28, ...options });
  if (outcome.status === 0) return String(outcome.stdout ?? "");
  const output = outcome.error?.message ?? `${outcome.stdout ?? ""}${outcome.stderr ?? ""}`;
  return stop(`${output}\nFailed: ${[program, ...args].join(" ").slice(0, 200)}`);
}

/**
 * Runs programs side by side, quietly, and ends this script if any fails.
 * @param {string[][]} commands
 * @returns {Promise<string[]>} their output
 */
export async function runAll(commands) {
  /** @type {string[]} */
  const outputs = [];
  /** @type {string[]} */
  const failures = [];
  const waiting = commands.entries();
  const work = async () => {
    for (const [index, [program, ...args]] of waiting)
      outputs[index] = await new Promise((resolve) =>
        execFile(program, args, { cwd: ROOT, maxBuffer: 1 << 28 }, (error, stdout, stderr) => {
          if (error) failures.push(`${(stdout + stderr).slice(-6000)}\nFailed: ${program}`);
          resolve(stdout + stderr);
        }),
      );
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return failures.length ? stop(failures.join("\n")) : outputs;
}

/** @param {string} program */
export function findOnPath(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** @param {string[]} folders @param {RegExp} pattern @returns {string[]} paths from the project's root */
export function filesIn(folders, pattern) {
  return folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name))
      .sort(),
  );
}

/** @param {string} name */
export const npmTool = (name) => join(ROOT, "node_modules", ".bin", name);
