const GARDEN = "2 2 5 5 1 3 3\n2 4 4 5 1 1 3\n6 4 3 3 3 1 2\n6 6 3 1 2 2 2\n1 6 4 5 5 6 4";

/** Blotches from a hash of each cell's place, so that the same board comes every time. @param {number} side */
function largeBoard(side) {
  /** @param {number} a @param {number} b */
  const noise = (a, b) => Math.imul(Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b), 0xc2b2ae35) >>> 16;
  /** @param {number} row @param {number} column */
  const cell = (row, column) => 1 + ((noise(row, column) % 3 ? noise(column, row) : noise(row >> 2, column >> 2)) % 6);
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => cell(row, column)).join(""),
  ).join("\n");
}

export const EXAMPLES = [
  { key: "garden", text: `5 7 100\n${GARDEN}` },
  { key: "tiny", text: "2 2 7\n3 3\n5 1" },
  { key: "endless", text: `5 7 1000000000000000000\n${GARDEN}` },
  { key: "codetree", text: "4 20\n3 3 1 6\n2 3 1 1\n5 5 4 1\n2 5 4 4" },
  { key: "large", text: () => `1000 1000 1000000000000000000\n${largeBoard(1000)}` },
];
