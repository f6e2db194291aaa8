// Script time for a seek, draw calls, idle frames and leaks, seen from outside the page.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, Visitor } from "../support/browser.js";
import { printTable, quantile } from "./measure.js";

function instrument() {
  const tally = { draws: 0, objects: 0, frames: 0, frameMs: 0 };
  const watch = (name, count) => {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      count();
      return original.apply(this, args);
    };
  };
  for (const name of ["drawElements", "drawElementsInstanced"]) watch(name, () => tally.draws++);
  for (const kind of ["Buffer", "Texture", "Program", "VertexArray"]) {
    watch(`create${kind}`, () => tally.objects++);
    watch(`delete${kind}`, () => tally.objects--);
  }
  const request = requestAnimationFrame.bind(window);
  window.nextFrame = () => new Promise((resolve) => request(() => setTimeout(resolve)));
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      tally.frames++;
      tally.frameMs += performance.now() - start;
    });
  window.tally = tally;
}

/** The handlers of a seek, and the callbacks of the frame that follows. */
async function seekAround() {
  const steps = BigInt(document.querySelector("#timeline").getAttribute("aria-valuemax"));
  const box = document.querySelector("#step");
  const seeks = [];
  for (let i = 1n; i <= 60n; i++) {
    Object.assign(window.tally, { draws: 0, frameMs: 0 });
    box.value = String((steps * ((i * 37n) % 61n)) / 61n);
    const start = performance.now();
    box.dispatchEvent(new Event("change"));
    const handlerMs = performance.now() - start;
    await window.nextFrame();
    seeks.push({ ms: handlerMs + window.tally.frameMs, draws: window.tally.draws });
  }
  return seeks.slice(10);
}

const browser = await launch();
const v = await Visitor.arrive(browser, { before: instrument });
const rows = [];
for (const [tab, label] of [
  ["Roll", "A small board"],
  ["Stamp", "15 dice"],
  ["Cube", "A first solve"],
  ["Cube", "A blindfold scramble"],
  ["Roll", "1000 × 1000"],
]) {
  await v.click(tab, "tab");
  await v.choose("examples", { label });
  const seeks = await v.page.evaluate(seekAround);
  const times = seeks.map(({ ms }) => ms);
  rows.push([
    `${tab}: ${label}`,
    quantile(times, 0.5),
    quantile(times, 0.95),
    Math.max(...seeks.map(({ draws }) => draws)),
  ]);
}
printTable("Seeking", ["Run", "Median, ms", "95th percentile, ms", "Draw calls"], rows);

const devtools = await v.context.newCDPSession(v.page);
async function holdingsAfter(solves) {
  for (let i = 0; i < solves; i++) {
    await v.page.locator("#solve").dispatchEvent("click");
    await v.settled();
    await v.page.evaluate(() => window.nextFrame());
  }
  await devtools.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { nodes }] = [
    await devtools.send("Runtime.getHeapUsage"),
    await devtools.send("Memory.getDOMCounters"),
  ];
  return [await v.page.evaluate(() => window.tally.objects), nodes, usedSize / 1e6];
}
await v.choose("examples", { label: "A small board" });
const leaks = [];
for (const tab of ["Roll", "Stamp", "Cube"]) {
  await v.click(tab, "tab");
  const [before, after] = [await holdingsAfter(10), await holdingsAfter(100)];
  leaks.push([tab, ...after.map((figure, i) => figure - before[i])]);
}
printTable("Growth over 100 solves", ["Puzzle", "GPU objects", "DOM nodes", "Heap, MB"], leaks);

const frames = await v.page.evaluate(() => window.tally.frames);
await v.page.waitForTimeout(2000);
console.log(`\nFrames in two idle seconds: ${(await v.page.evaluate(() => window.tally.frames)) - frames}`);
console.log(`Weight: ${Math.round(gzipSync(readFileSync("dist/index.html"), { level: 9 }).length / 1000)} kB gzipped`);
await browser.close();
