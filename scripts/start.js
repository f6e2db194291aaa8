import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildProduct } from "./product.js";
import { ROOT } from "./shell.js";

await buildProduct();
await import(pathToFileURL(join(ROOT, "dist/cli.js")).href);
