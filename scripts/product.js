import { compileModule } from "./compile.js";
import { BUILD_TOOLS, ensureTools } from "./tools.js";

/**
 * Installs what is missing, and writes dist/.
 * @param {import("./tools.js").Tool[]} [moreTools] installed in the same go
 * @param {{ mayInstall?: boolean }} [options]
 */
export async function buildProduct(moreTools = [], options = {}) {
  await ensureTools([...BUILD_TOOLS, ...moreTools], options);
  compileModule();
  const { bundle } = await import("./bundle.js"); // only now are its packages sure to be there
  await bundle();
  console.error("Built dist/index.html, the library and the command.");
}
