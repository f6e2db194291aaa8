import { filesIn, npmTool, run } from "./shell.js";
import { C_TOOLS, ensureTools } from "./tools.js";

await ensureTools(C_TOOLS);
run(["clang-format", "-i", ...filesIn(["wasm", "tests"], /\.[ch]$/)]);
run([npmTool("biome"), "check", "--write"]);
