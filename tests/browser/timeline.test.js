import assert from "node:assert/strict";
import { test } from "node:test";
import { visits } from "../support/browser.js";
import { rollInput, walk } from "../support/dice_models.js";

const visit = await visits();
const GRID = [
  [2, 2, 5, 5],
  [2, 4, 4, 5],
  [6, 4, 3, 3],
];

test(
  "Roll is solved and explained, and its picture depends on the position alone",
  visit(async (v) => {
    const states = walk(GRID, 30);
    await v.solve("roll", rollInput(GRID, 30));
    assert.equal(await v.answer(), String(states.at(-1).total));
    await v.seek(7);
    const { row, column, total, faces } = states[6];
    assert.match(
      await v.slider.getAttribute("aria-valuetext"),
      new RegExp(`^Step 7 of 30.*\\(${row}, ${column}\\).*total ${total}$`),
    );
    await v.sees(`Bottom ${faces.bottom}`, ".card");
    const value = GRID[row - 1][column - 1];
    await v.sees(faces.bottom > value ? `> ${value}: clockwise` : `< ${value}: anticlockwise`, ".card");
    const heights = (await v.page.locator(".scenery path").getAttribute("d")).match(/(?<=,)0\.\d+/g).map(Number);
    assert.deepEqual([heights.length, heights], [31, heights.toSorted((a, b) => b - a)], "the curve rises");
    await v.sees(String(faces.north), ".die-net .north");
    const picture = await v.picture();
    await v.slider.press("End");
    assert.notDeepEqual(await v.picture(), picture);
    await v.seek(7);
    assert.deepEqual(await v.picture(), picture);
    await v.page.locator("canvas").hover();
    await v.sees(/Row 2, column [23]4 × 3 cells = \+12/, "[role=tooltip]");
  }),
);

test(
  "keys, buttons and dragging move the timeline, which rests on whole steps",
  visit(async (v) => {
    await v.solve("roll", rollInput(GRID, 10));
    for (const [key, step] of [
      ["End", 10],
      ["ArrowLeft", 9],
      ["ArrowLeft", 8],
      ["Home", 0],
      ["ArrowLeft", 0],
      ["ArrowRight", 1],
    ]) {
      await v.slider.press(key);
      assert.equal(await v.step(), String(step), key);
    }
    await v.seek(4);
    const resting = await v.picture();
    const { x, y, width } = await v.slider.boundingBox();
    await v.page.mouse.move(x + width * 0.1, y + 20);
    await v.page.mouse.down();
    await v.page.mouse.move(x + width * 0.44, y + 20);
    assert.notDeepEqual(await v.picture(), resting);
    await v.page.mouse.up();
    await v.reaches(4);
    await v.choose("speed", "64");
    await v.click("Play");
    await v.reaches(10);
    await v.named("button", "Play").waitFor();
    await v.seek(11);
    await v.sees("Type a step from 0 to 10.");
  }),
);

test(
  "10^18 moves can be sought and zoomed down to single steps",
  visit(async (v) => {
    await v.solve("roll", rollInput(GRID, 10n ** 18n));
    await v.sees("Repeats every", ".band.group");
    await v.seek("999,999,999,999,999,001");
    for (let i = 0; i < 12; i++) await v.slider.press("+");
    const [from, to] = (await v.page.locator(".track-ends span").allTextContents()).map((text) =>
      BigInt(text.replaceAll(",", "")),
    );
    assert.ok(from <= 999999999999999001n && to >= 999999999999999001n && to - from < 1000n);
    await v.sees(/^Lap \d/, ".band.chapter");
    await v.slider.press("ArrowRight");
    assert.equal(await v.step(), "999999999999999002");
  }),
);

test(
  "Stamp has a chapter a press, a choice of sets, and each cell's history",
  visit(async (v) => {
    await v.solve("stamp", "1\n0 0\n1 2 3 4 5 6\nL\n2\n-1 0\n1 2 3 4 5 6\nRR\n0 0\n1 1 1 1 50 1\nBF\n0");
    assert.equal(await v.answer(), "6 62");
    await v.choose("set", "2");
    await v.click("Next chapter");
    assert.equal(await v.step(), "4");
    await v.slider.press("End");
    assert.deepEqual(await v.page.locator(".entry > b").allTextContents(), ["+51", "+11"]);
    const { width, height } = await v.page.locator("canvas").boundingBox();
    await v.page.locator("canvas").hover({ position: { x: width / 2, y: height / 2 + 30 } });
    await v.sees(/^\(0, 0\)2 by die 1.*overwritten.*50 by die 2.*showing$/, "[role=tooltip]");
  }),
);

test(
  "an idle page draws nothing, and a frame takes few draw calls",
  visit(
    async (v) => {
      await v.picture();
      const drawsDuring = async (act) => {
        const before = await v.page.evaluate(() => window.draws);
        await act();
        await v.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 300))));
        return (await v.page.evaluate(() => window.draws)) - before;
      };
      assert.equal(await drawsDuring(() => {}), 0);
      const draws = await drawsDuring(() => v.slider.press("End"));
      assert.ok(draws > 0 && draws <= 10, `${draws} draw calls`);
    },
    {
      before: () => {
        window.draws = 0;
        for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
          const draw = WebGL2RenderingContext.prototype[name];
          WebGL2RenderingContext.prototype[name] = function (...args) {
            window.draws++;
            draw.apply(this, args);
          };
        }
      },
    },
  ),
);
