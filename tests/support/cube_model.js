// A cube as a facelet string, turned by tables of sticker cycles. It shares nothing with the core's geometry.
import fc from "fast-check";

export const SOLVED = [..."URFDLB"].map((face) => face.repeat(9)).join("");

const at = (name) => "URFDLB".indexOf(name[0]) * 9 + Number(name[1]) - 1;
const clockwise = (f) => [`${f}1 ${f}3 ${f}9 ${f}7`, `${f}2 ${f}6 ${f}8 ${f}4`];
const anticlockwise = (f) => clockwise(f).map((cycle) => cycle.split(" ").reverse().join(" "));
const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const CYCLES = {
  U: [...clockwise("U"), ...[1, 2, 3].map((n) => `F${n} L${n} B${n} R${n}`)],
  y: [...clockwise("U"), ...anticlockwise("D"), ...NINE.map((n) => `F${n} L${n} B${n} R${n}`)],
  x: [...clockwise("R"), ...anticlockwise("L"), ...NINE.map((n) => `F${n} U${n} B${10 - n} D${n}`)],
};

const SPELLED_OUT = {
  z: "x y x'",
  F: "x U x'",
  D: "x2 U x2",
  B: "x' U x",
  R: "y F y'",
  L: "y' F y",
  M: "R L' x'",
  E: "U D' y'",
  S: "F' B z",
  r: "L x",
  l: "R x'",
  u: "D y",
  d: "U y'",
  f: "B z",
  b: "F z'",
};

const sources = {};

function sourcesOf(layer) {
  if (sources[layer]) return sources[layer];
  const places = [...SOLVED].map((_, place) => place);
  for (const cycle of CYCLES[layer] ?? []) {
    const ring = cycle.split(" ").map(at);
    for (const [i, place] of ring.entries()) places[ring[(i + 1) % 4]] = place;
  }
  sources[layer] = CYCLES[layer] ? places : permuted(places, SPELLED_OUT[layer]);
  return sources[layer];
}

export const split = (moves) => moves.split(" ").filter(Boolean);

function permuted(items, moves) {
  let result = items;
  for (const move of split(moves)) {
    const from = sourcesOf(move[1] === "w" ? move[0].toLowerCase() : move[0]);
    for (let turns = move.endsWith("2") ? 2 : move.endsWith("'") ? 3 : 1; turns > 0; turns--) {
      const before = result;
      result = from.map((place) => before[place]);
    }
  }
  return result;
}

export const turned = (cube, moves) => permuted([...cube], moves).join("");

export const undoing = (moves) =>
  split(moves)
    .map((move) => (move.endsWith("'") ? move.slice(0, -1) : move.endsWith("2") ? move : `${move}'`))
    .reverse()
    .join(" ");

/** Each sticker named after the face where its centre is. */
export const byCentres = (cube) =>
  cube.replace(/./g, (letter) => "URFDLB"[[4, 13, 22, 31, 40, 49].findIndex((centre) => cube[centre] === letter)]);

export const isSolved = (cube) => byCentres(cube) === SOLVED;

/** Whether these stickers, such as "D2 F8", match their centres. */
export const matches = (cube, names) => split(names).every((name) => byCentres(cube)[at(name)] === name[0]);

const movesOf = (layers, minLength) =>
  fc
    .array(fc.noBias(fc.constantFrom(...layers.flatMap((layer) => [layer, `${layer}2`, `${layer}'`]))), {
      minLength,
      maxLength: minLength + 10,
    })
    .map((moves) => moves.join(" "));

export const scrambles = movesOf([..."URFDLB"], 40);
export const wildScrambles = movesOf([..."URFDLBMESxyz", "Rw", "Uw", "f"], 1);
