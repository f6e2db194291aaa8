export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const medianOf = (count, measure) => quantile(repeat(count, measure), 0.5);

let state = 1;

/** Seeded, so that every run has the same inputs. */
export function between(low, high) {
  state = (state * 48271) % 2147483647;
  return low + (state % (high - low + 1));
}

export function printTable(title, headings, rows) {
  const cell = (value) =>
    typeof value === "number" && !Number.isInteger(value) ? value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0) : value;
  console.log(`\n${title}\n`);
  for (const row of [headings, headings.map(() => "---"), ...rows]) console.log(`| ${row.map(cell).join(" | ")} |`);
}
