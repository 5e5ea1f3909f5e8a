import assert from "node:assert/strict";
import { test } from "node:test";
import { withTab } from "./browser.js";
import { generate, readJson, solve } from "./desktop.js";
import { GOAL, PHONE, PLAYER, START } from "./tab.js";

const SMALL = "size=9x9&seed=4&ends=corners";
const LARGE = "size=80x80&seed=1&ends=corners";
/** The way to its key is down, right, up and right, and its door is at 2,2. */
const LOCKED = "size=6x3&seed=1&keys=1&ends=corners";

const distance = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);

async function play(tab, query) {
  await tab.openSolved(query);
  await tab.press("4");
  await tab.read(/Drag the yellow player/);
}

test("Play shows all of a maze that fits", () =>
  withTab(PHONE, async (tab) => {
    await play(tab, "size=30x30&seed=1&ends=corners");
    const [player, goal] = [await tab.find(PLAYER), await tab.find(GOAL)];
    assert.ok(player[0] < 40 && goal[0] > 350, `the player is at ${player} and the goal at ${goal}`);
  }));

test("Play stays where it is panned, with the player off the screen", () =>
  withTab(PHONE, async (tab) => {
    await play(tab, LARGE);
    await tab.find(PLAYER);
    await tab.dragByTouch([380, 650], [10, 100]);
    await assert.rejects(tab.find(PLAYER), /no pixel/);
  }));

test("the player does not walk on under a resting finger", () =>
  withTab(PHONE, async (tab) => {
    const CELL = 28;
    const query = "size=80x80&seed=1&algorithm=binary-tree&from=0,0&to=79,79";
    assert.equal(solve(generate(query), "--to", "79,0").moves, 79, "the top row is one corridor");
    await play(tab, query);
    const [x, y] = await tab.find(PLAYER);
    await tab.dragByTouch([x, y], [x + 6 * CELL, y], 2000);
    await tab.read(/\b6 moves/);
  }));

test("with the panel folded, Play tells of a locked door, the keys and the result", () =>
  withTab(PHONE, async (tab) => {
    await play(tab, LOCKED);
    const start = await tab.find(PLAYER);
    const before = await tab.rest();
    await tab.tap(await tab.read(/Hint/));
    assert.ok(!before.data.equals((await tab.rest()).data), "a hint is drawn");

    await tab.press("s", "s", "d", "d");
    await tab.read(/This door is locked/);
    await tab.tap(await tab.read(/Start again/));
    assert.ok(distance(await tab.find(PLAYER), start) < 2);
    await tab.press("s", "d", "w", "d");
    await tab.read(/keys: 1 ?of ?1/);
    await tab.press("a", "s", "a", "s", "d", "d", "d", "d", "d");
    await tab.read(new RegExp(`the fewest possible is ${solve(generate(LOCKED)).moves}`));
  }));

test("an offer of unsaved work can be read and taken", () =>
  withTab(PHONE, async (tab) => {
    await tab.store({ "recovery/Edited maze.1.json": readJson(generate("size=6x4&seed=1")) });
    await tab.openSolved(SMALL);
    await tab.read(/An earlier run left unsaved work/);
    await tab.tap(await tab.read(/Restore/));
    await tab.title(/6x4/);
  }));

test("with the largest text, the menus lead back to normal text", () =>
  withTab(PHONE, async (tab) => {
    await tab.store({ "settings.json": { text_scale: 2.5 } });
    await tab.openSolved(SMALL);
    await tab.read(/Explain/);
    await tab.tap(await tab.read(/View/));
    await tab.tap(await tab.read(/Normal text/));
    await tab.page.waitForFunction(() => JSON.parse(localStorage["/mazewright/settings.json"]).text_scale === 1);
  }));

test("a long caption leaves the maze its width", () =>
  withTab(PHONE, async (tab) => {
    await tab.openSolved(`${SMALL}&caption=${"Which cell is next, and why? ".repeat(17)}`);
    await tab.read(/Which cell is next/);
    assert.ok(distance(await tab.find(START), await tab.find(GOAL)) > 400);
  }));
