// Both dice puzzles, as plainly as the rules can be written.
import fc from "fast-check";

const COMPASS = { east: [0, 1], south: [1, 0], west: [0, -1], north: [-1, 0] };
const WAYS = Object.keys(COMPASS);
const veer = (way, quarters) => WAYS[(WAYS.indexOf(way) + quarters + 4) % 4];

function tumbled(die, way) {
  const ring = ["top", way, "bottom", veer(way, 2)];
  return { ...die, ...Object.fromEntries(ring.map((side, i) => [ring[(i + 1) % 4], die[side]])) };
}

function flood(grid, r, c, seen, diagonal) {
  seen.add(`${r} ${c}`);
  for (const dr of [-1, 0, 1])
    for (const dc of [-1, 0, 1])
      if ((diagonal || !dr || !dc) && grid[r + dr]?.[c + dc] === grid[r][c] && !seen.has(`${r + dr} ${c + dc}`))
        flood(grid, r + dr, c + dc, seen, diagonal);
  return seen;
}

/** The states after moves 1 to `moves`, as a program with this bug would have them. */
export function walk(grid, moves, bug) {
  let die = {
    top: 1,
    bottom: 6,
    north: bug === "mirrored-die" ? 5 : 2,
    south: bug === "mirrored-die" ? 2 : 5,
    east: 3,
    west: 4,
  };
  let [r, c, heading] = [0, 0, "east"];
  let total = bug === "start-scored" ? grid[0][0] * flood(grid, 0, 0, new Set()).size : 0;
  const marks = new Set();
  return Array.from({ length: moves }, () => {
    const way = grid[r + COMPASS[heading][0]]?.[c + COMPASS[heading][1]] ? heading : veer(heading, 2);
    die = tumbled(
      die,
      bug === "rolled-before-bounce" ? heading : bug === "west-like-east" && way === "west" ? "east" : way,
    );
    [r, c] = [r + COMPASS[way][0], c + COMPASS[way][1]];
    const region = flood(grid, r, c, new Set(), bug === "diagonal-regions");
    const points =
      (bug === "marks-kept" && marks.has(`${r} ${c}`) ? 1 : region.size) * (bug === "size-only" ? 1 : grid[r][c]);
    for (const cell of region) marks.add(cell);
    total += points;
    const quarters = Math.sign(die[bug === "top-face-compared" ? "top" : "bottom"] - grid[r][c]);
    heading = veer(bug === "bounce-not-kept" ? heading : way, bug === "turns-swapped" ? -quarters : quarters);
    return { row: r + 1, column: c + 1, heading, faces: die, points, total, way };
  });
}

export const rollInput = (grid, moves) =>
  [`${grid.length} ${grid[0].length} ${moves}`, ...grid.map((row) => row.join(" "))].join("\n");

const exactly = (item, count) => fc.array(item, { minLength: count, maxLength: count });

export const grids = fc
  .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 7 }), fc.integer({ min: 3, max: 9 }))
  .chain(([rows, columns, max]) => exactly(exactly(fc.noBias(fc.integer({ min: 1, max })), columns), rows));

/** The board that an order leaves, by "x y". */
export function pressed(dice, order) {
  const board = new Map();
  for (const button of order) {
    let { x, y } = dice[button - 1];
    const [west, east, south, north, bottom, top] = dice[button - 1].faces;
    let die = { west, east, south, north, bottom, top };
    board.set(`${x} ${y}`, bottom);
    for (const letter of dice[button - 1].rolls) {
      const way = WAYS["RFLB".indexOf(letter)];
      [x, y, die] = [x + COMPASS[way][1], y - COMPASS[way][0], tumbled(die, way)];
      board.set(`${x} ${y}`, die.bottom);
    }
  }
  return board;
}

export const scoreOf = (dice, order) => [...pressed(dice, order).values()].reduce((sum, value) => sum + value, 0);

/** Tries all N^N sequences. */
export function bestByTrying(dice, order = []) {
  return order.length === dice.length
    ? scoreOf(dice, order)
    : Math.max(...dice.map((_, i) => bestByTrying(dice, [...order, i + 1])));
}

export const stampInput = (...sets) =>
  [
    ...sets.flatMap((dice) => [
      dice.length,
      ...dice.flatMap(({ x, y, faces, rolls }) => [`${x} ${y}`, faces.join(" "), rolls.join("")]),
    ]),
    0,
  ].join("\n");

const near = fc.integer({ min: -2, max: 2 });

export const diceSets = (maxLength) =>
  fc.array(
    fc.record({
      x: near,
      y: near,
      faces: exactly(fc.integer({ min: 1, max: 100 }), 6),
      rolls: fc.array(fc.constantFrom(..."LRFB"), { minLength: 1, maxLength: 12 }),
    }),
    { minLength: 1, maxLength, size: "max" },
  );
