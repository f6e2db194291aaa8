import { CUBE } from "./cube.js";
import { DICE } from "./dice.js";
import { MESSAGES } from "./messages.js";
import { PAGE } from "./page.js";

export const KOREAN = { ...MESSAGES, ...PAGE, ...DICE, ...CUBE };
