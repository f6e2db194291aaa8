// npm run fuzz -- [SECONDS]
import { compileNatively } from "./compile.js";
import { fuzzCommands } from "./fuzzers.js";
import { runAll } from "./shell.js";
import { BUILD_TOOLS, C_TOOLS, ensureTools } from "./tools.js";

const seconds = Number(process.argv[2] ?? 600);
await ensureTools([...BUILD_TOOLS, ...C_TOOLS]);
compileNatively();
const commands = fuzzCommands([`-max_total_time=${seconds}`], { isFresh: false });
console.log(`Running ${commands.length} fuzzers for ${seconds} s each.`);
const outputs = await runAll(commands);
for (const [index, output] of outputs.entries())
  console.log(`${commands[index][0]}: ${output.trim().split("\n").at(-1)}`);
