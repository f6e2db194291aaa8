import { buildProduct } from "./product.js";

// npm runs `prepare` with no terminal, so that build installs nothing.
await buildProduct([], { mayInstall: !process.argv.includes("--no-install") });
