import { stickerColour } from "../../ui/palette.js";
import { settings } from "../../ui/settings.js";

/** @param {string} colour its usual name */
export const initialOf = (colour) => colour[0].toUpperCase();

/**
 * A sticker carries the method's letter for its home, or on request its colour's initial.
 * @param {import("./types.js").CubeRun} run @param {import("./types.js").Frame} frame @param {boolean} showsMarks
 * @returns {import("./types.js").Paint[]}
 */
export const paintsOf = ({ outline }, { stickers, marks }, showsMarks) =>
  stickers.map((sticker, place) => {
    const name = outline.colours[Math.floor(sticker / 9)];
    const letter = outline.letters?.[sticker] || (settings.stickerLetters ? initialOf(name) : "");
    return { colour: stickerColour(name), letter, mark: showsMarks ? marks[place] : "." };
  });
