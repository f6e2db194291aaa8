// A distance-field atlas, so that numbers stay crisp at any zoom. shaders/glyphs.glsl shares its measures.
import TinySDF from "@mapbox/tiny-sdf";
import { DataTexture, LinearFilter, RedFormat } from "three";

const CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZŠŽ";
const [COLUMNS, CELL, FONT_SIZE, RADIUS] = [8, 64, 48, 8];

/** @param {string | undefined} character @returns {number} -1 for none */
export const glyphIndex = (character) => (character ? CHARACTERS.indexOf(character) : -1);

function drawAtlas() {
  const side = COLUMNS * CELL;
  const pixels = new Uint8Array(side * side);
  const { fontFamily } = getComputedStyle(document.body);
  const font = new TinySDF({
    fontSize: FONT_SIZE,
    fontFamily,
    fontWeight: "600",
    buffer: RADIUS,
    radius: RADIUS,
    cutoff: 0.25,
  });
  const baseline = (CELL + font.draw("H").glyphTop) / 2;
  [...CHARACTERS].forEach((character, index) => {
    const { data, width, height, glyphTop } = font.draw(character);
    const [left, top] = [Math.round((CELL - width) / 2), Math.round(baseline - glyphTop - RADIUS)];
    const corner = Math.floor(index / COLUMNS) * CELL * side + (index % COLUMNS) * CELL;
    for (let y = Math.max(0, -top); y < Math.min(height, CELL - top); y++)
      for (let x = Math.max(0, -left); x < Math.min(width, CELL - left); x++)
        pixels[corner + (top + y) * side + left + x] = data[y * width + x];
  });
  const texture = new DataTexture(pixels, side, side, RedFormat);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** @type {DataTexture | undefined} */
let atlas;

/** One for the page's life. */
export function glyphAtlas() {
  atlas ??= drawAtlas();
  return atlas;
}
