/** @param {string[][]} sets each die as "x y, faces, rolls" */
const input = (...sets) =>
  `${sets.map((dice) => [dice.length, ...dice.flatMap((die) => die.split(", "))].join("\n")).join("\n")}\n0`;

const CROSSING = [
  "-2 -1, 15 3 11 6 9 4, BBRRRFF",
  "-3 0, 4 9 2 7 5 3, RRRRRB",
  "2 2, 5 14 7 2 13 8, LLLFFL",
  "0 2, 8 1 6 12 2 10, FFFRRB",
];
const PAIR = ["0 0, 1 2 3 4 5 6, RRB", "1 1, 9 8 7 6 5 4, FRR"];
const APART = [
  "-1000 -1000, 10 20 30 40 50 60, RRBBL",
  "-999 -998, 65 15 45 25 5 35, FFRB",
  "1000 1000, 7 14 21 28 35 42, LLFFR",
  "999 998, 90 9 60 6 30 3, BBLF",
];

const CROWD = Array.from({ length: 15 }, (_, die) => {
  const faces = [1, 2, 3, 4, 5, 6].map((face) => 1 + ((die * 37 + face * face * 23) % 99));
  const rolls = Array.from({ length: 14 }, (_, roll) => "RBLF"[(die + Math.floor(roll / (2 + (die % 3)))) % 4]);
  return `${((die * 3) % 7) - 3} ${((die * 2) % 5) - 2}, ${faces.join(" ")}, ${rolls.join("")}`;
});

export const EXAMPLES = [
  { key: "crossing", text: input(CROSSING) },
  { key: "sets", text: input(PAIR, CROSSING.slice(1), ["5 -5, 1 2 3 4 5 6, LFRB"]) },
  { key: "crowd", text: input(CROWD) },
  { key: "apart", text: input(APART) },
];
