import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { withTab } from "./browser.js";
import { generate, readJson, solve } from "./desktop.js";
import { between, GOAL, PHONE, PLACES, START } from "./tab.js";

const SMALL = "size=9x9&seed=4&ends=corners";

for (const [name, options, drag] of [
  ["mouse", {}, "dragByMouse"],
  ["touch on a tablet", { hasTouch: true }, "dragByTouch"],
  ["touch on a phone", PHONE, "dragByTouch"],
]) {
  test(`a marker drags by ${name}`, () =>
    withTab(options, async (tab) => {
      const before = await tab.openSolved(SMALL);
      const ends = [await tab.find(START), await tab.find(GOAL)];
      await tab[drag](ends[0], between(...ends, 0.5));
      const { moves } = solve(generate(SMALL), "--from", "4,4");
      assert.notEqual(moves, before);
      assert.equal(await tab.moves(), moves);
    }));
}

test("a tap opens a phone's controls, also after a rest", () =>
  withTab(PHONE, async (tab) => {
    await tab.openSolved(SMALL);
    const [folded] = await tab.find(START);
    await sleep(2000);
    await tab.tap([40, 13]);
    const [beside] = await tab.find(START);
    assert.ok(folded < 100 && beside > 224, `the start went from ${folded} to ${beside}`);
  }));

for (const [name, userAgent] of [
  ["a tablet that passes for a desktop", "Mozilla/5.0 (Macintosh)"],
  ["Android", "Mozilla/5.0 (Linux; Android 14)"],
]) {
  test(`the keyboard on the screen of ${name} types into a field`, () =>
    withTab({ hasTouch: true, userAgent }, async (tab) => {
      await tab.openSolved(SMALL);
      await tab.tap(PLACES.File);
      await tab.tap(PLACES["Caption…"]);
      await tab.page.locator("#typing:focus").waitFor();
      const devtools = await tab.page.context().newCDPSession(tab.page);
      await devtools.send("Input.imeSetComposition", { text: "Zoe", selectionStart: 3, selectionEnd: 3 });
      await tab.page.keyboard.insertText("Zoë n 12");
      await tab.press("Backspace", "Enter");
      await tab.page.locator("canvas:focus").waitFor();
      assert.equal(readJson(await tab.download("File", "Save")).snapshot.caption, "Zoë n 1");
    }));
}

test("the canvas fills the tab, and follows its size", () =>
  withTab({}, async (tab) => {
    await tab.openSolved(SMALL);
    for (const viewport of [{ width: 1300, height: 700 }, PHONE.viewport]) {
      await tab.page.setViewportSize(viewport);
      await tab.rest();
      assert.deepEqual(await tab.page.locator("canvas").evaluate(({ width, height }) => ({ width, height })), viewport);
    }
  }));

test("an idle tab draws nothing", () =>
  withTab({}, async (tab) => {
    await tab.page.addInitScript(() => {
      const draw = WebGL2RenderingContext.prototype.drawArraysInstanced;
      window.draws = 0;
      WebGL2RenderingContext.prototype.drawArraysInstanced = function (...words) {
        window.draws += 1;
        draw.apply(this, words);
      };
    });
    await tab.openSolved(SMALL);
    await sleep(1000);
    const draws = await tab.page.evaluate("draws");
    assert.ok(draws > 0);
    await sleep(2000);
    assert.equal(await tab.page.evaluate("draws"), draws);
  }));

test("the browser keeps its own shortcuts", () =>
  withTab({}, async (tab) => {
    await tab.openSolved(SMALL);
    await tab.page.evaluate(() => addEventListener("keydown", (event) => (window.key = event), { capture: true }));
    const taken = [];
    for (const key of ["Control+l", "Control+Equal", "F12", "Alt+d", "Control+z", "Space"]) {
      await tab.press(key);
      if (await tab.page.evaluate("key.defaultPrevented")) taken.push(key);
    }
    assert.deepEqual(taken, ["Control+z", "Space"]);
  }));

test("a level is the same maze as on the command line", () =>
  withTab({}, async (tab) => {
    const query = "size=30&seed=1&ends=border&difficulty=9&weave=50";
    await tab.open(`?${query}&speed=instant`);
    assert.equal(await tab.moves(), solve(generate(query)).moves);
  }));

test("without WebGL2 the page says so", () =>
  withTab({}, async (tab) => {
    await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await tab.page.goto(tab.site);
    assert.match(await tab.page.getByRole("alert").textContent(), /needs WebGL2/);
  }));

test("leaving full screen leaves Projector view", () =>
  withTab({ deviceScaleFactor: 2 }, async (tab) => {
    await tab.openSolved(SMALL);
    const usual = await tab.find(START);
    await tab.clickOn(/View/, /Projector view/);
    await tab.page.waitForFunction(() => document.fullscreenElement);
    assert.notDeepEqual(await tab.find(START), usual);
    await tab.page.evaluate(() => document.exitFullscreen());
    assert.deepEqual(await tab.find(START), usual);
  }));
