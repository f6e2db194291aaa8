// A user's program, for stress tests: node planted_bugs.js roll|stamp BUG
import { readFileSync } from "node:fs";

const [puzzle, bug] = process.argv.slice(2);
const words = readFileSync(0, "utf8").trim().split(/\s+/);
const numbers = (count) => words.splice(0, count).map(Number);

if (bug === "hang") setInterval(() => {}, 1000);
else if (bug === "crash") throw new Error("index out of range");
else {
  const { bestByTrying, scoreOf, walk } = await import("./dice_models.js");
  if (puzzle === "roll") {
    const [rows, columns, moves] = numbers(3);
    console.log(
      walk(
        Array.from({ length: rows }, () => numbers(columns)),
        moves,
        bug,
      ).at(-1).total,
    );
  }
  while (puzzle === "stamp" && words[0] !== "0") {
    const dice = Array.from({ length: numbers(1)[0] }, () => ({
      x: numbers(1)[0],
      y: numbers(1)[0],
      faces: numbers(6),
      rolls: [...words.shift()],
    }));
    console.log(
      bug === "given-order"
        ? scoreOf(
            dice,
            dice.map((_, i) => i + 1),
          )
        : bestByTrying(dice),
    );
  }
}
