// The package's entry point. Its types are in sixface.d.ts.
import bytes from "asset:module";
import { Engine } from "./engine.js";
import { coreOver } from "./interface.js";

export { InputError } from "./interface.js";

/** @type {typeof import("./sixface.js").load} */
export const load = async () => coreOver(new Engine(await WebAssembly.compile(bytes)));
