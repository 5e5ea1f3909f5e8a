import assert from "node:assert/strict";
import { test } from "node:test";
import { withTab } from "./browser.js";
import { generate, readJson, solve } from "./desktop.js";
import { between, GOAL, START } from "./tab.js";

for (const shape of ["square", "hex", "triangle", "circle"]) {
  test(`a link gives the command line's ${shape} maze`, () =>
    withTab({}, async (tab) => {
      const query = `shape=${shape}&algorithm=kruskal&size=14x9&seed=7&loops=20&terrain=10&ends=random`;
      const expected = generate(query);
      assert.equal(await tab.openSolved(query), solve(expected).moves);
      assert.deepEqual(readJson(await tab.download("File", "Save")), readJson(expected));
    }));
}

test("a copied link reopens an edited maze at its step", () =>
  withTab({}, async (tab) => {
    const query = "size=9x9&seed=4&loops=100&ends=corners";
    await tab.openSolved(query);
    const ends = [await tab.find(START), await tab.find(GOAL)];
    await tab.press("3", "g");
    await tab.dragByMouse(between(...ends, 0.3), between(...ends, 0.7));
    await tab.press("2", "Enter");
    await tab.rest();
    await tab.press("Home", ...Array(12).fill("ArrowRight"), "l");
    await tab.notice(/copied a link/);
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    const before = readJson(await tab.download("File", "Save"));
    assert.equal(before.snapshot.step, 12);
    assert.notEqual(before.slow, readJson(generate(query)).slow);
    assert.ok(link.startsWith(`${tab.site}#maze=`), link);

    await tab.open(link);
    await tab.moves();
    assert.deepEqual(readJson(await tab.download("File", "Save")), before);

    await tab.open(link.slice(0, -9));
    await tab.notice(/cut short/);
    await tab.title(/Wilson's \d+x\d+, seed/);
  }));

test("a link from Play opens in Play", () =>
  withTab({}, async (tab) => {
    await tab.openSolved("size=9x9&seed=4");
    await tab.press("p", "4", "l");
    await tab.notice(/copied a link/);
    await tab.open(await tab.page.evaluate(() => navigator.clipboard.readText()));
    await tab.moves();
    const { snapshot } = readJson(await tab.download("File", "Save"));
    assert.deepEqual([snapshot.mode, snapshot.live_path], ["play", false]);
  }));

for (const [name, script] of [
  // The blank page that a tab starts on has no clipboard.
  ["refuses", () => Object.assign(navigator.clipboard ?? {}, { writeText: () => Promise.reject(new DOMException()) })],
  ["has no clipboard", () => delete Navigator.prototype.clipboard],
]) {
  test(`a browser that ${name} shows the link to be copied by hand`, () =>
    withTab({}, async (tab) => {
      await tab.page.addInitScript(script);
      await tab.openSolved("size=9x9&seed=4");
      await tab.press("l");
      assert.match(await tab.page.getByRole("dialog").getByRole("textbox").inputValue(), /\?.*size=9x9.*seed=4/);
      assert.doesNotMatch(await tab.page.locator("#notices").textContent(), /copied/i);
      await tab.page.getByRole("button", { name: "Close" }).click();
      await tab.page.locator("canvas:focus").waitFor();
    }));
}

test("a bad link gets a message and the default maze, and its words stay words", () =>
  withTab({}, async (tab) => {
    await tab.open(`?algorithm=${encodeURIComponent("<img src=/elsewhere>")}`);
    await tab.notice(/<img src=\/elsewhere>/);
    assert.equal(await tab.page.locator("#notices *").count(), 0);
    await tab.title(/Wilson's \d+x\d+, seed/);

    await tab.open("?size=1025");
    await tab.notice(/1024/);
    await tab.title(/Wilson's \d+x\d+, seed/);
  }));

test("a link gives the command line's length at the largest size", () =>
  withTab({}, async (tab) => {
    const query = "size=1024&seed=3&ends=corners";
    assert.equal(await tab.openSolved(query), solve(generate(query)).moves);
  }));
