// What a user does and sees in a tab. The controls are drawn on a canvas, so they are found by their place.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { scratch } from "./desktop.js";

export const START = [0x00, 0x9e, 0x73];
export const GOAL = [0xd5, 0x5e, 0x00];
export const PLAYER = [0xf0, 0xe4, 0x42];

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** At 1024×768, with the controls open. */
export const PLACES = {
  File: [91, 13],
  "Open…": [130, 70],
  Save: [130, 126],
  "Caption…": [130, 154],
  "Puzzle book…": [130, 222],
  "Ages 4 to 6": [512, 361],
  "The first page": [720, 300],
  "Write the book": [84, 712],
  "Save plan…": [265, 56],
  "The book's title": [300, 140],
  Restore: [863, 45],
  Discard: [930, 45],
  // Where Restore was.
  "Undo the discard": [870, 45],
  Cancel: [265, 750],
};

export class Tab {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  /** `link` is a query, a fragment or a whole address. */
  async open(link) {
    await this.page.goto("about:blank");
    await this.page.goto(new URL(link, this.site).href);
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  /** Opens a link at instant speed, and gives the length of its path. */
  async openSolved(query) {
    await this.open(`?${query}&speed=instant`);
    return this.moves();
  }

  async title(pattern) {
    await this.page.waitForFunction((pattern) => pattern.test(document.title), pattern, { polling: 50 });
    return this.page.title();
  }

  async moves() {
    await this.title(/\d+ moves?$/);
    await this.rest();
    return Number((await this.page.title()).match(/(\d+) moves?$/)[1]);
  }

  async notice(pattern) {
    await this.page.locator("#notices", { hasText: pattern }).waitFor({ state: "attached" });
  }

  /** egui sees a press only where the pointer was in an earlier frame. */
  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Waits until the picture stops changing, and gives it. */
  async rest() {
    let last = await this.page.screenshot();
    for (let tries = 0; tries < 100; tries++) {
      await sleep(200);
      const picture = await this.page.screenshot();
      if (picture.equals(last)) return PNG.sync.read(picture);
      last = picture;
    }
    assert.fail("the picture never stops changing");
  }

  async waitForWhite(name) {
    const [x, y] = PLACES[name];
    for (let tries = 0; tries < 300; tries++) {
      const { data } = PNG.sync.read(await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
      if (data.every((level) => level > 250)) return;
      await sleep(200);
    }
    assert.fail(`${name} never shows`);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  async click(...names) {
    for (const name of names) {
      await this.page.mouse.move(...PLACES[name]);
      await this.frames();
      await this.page.mouse.click(...PLACES[name]);
      await this.frames();
    }
  }

  async drop(path) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      [basename(path), [...readFileSync(path)]],
    );
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }

  /** Waits until a recovery file holds this, and gives its text. */
  async recoveryFile(part = "") {
    const find = (part) =>
      Object.entries(localStorage).find(([name, text]) => name.includes("recovery") && text && text.includes(part))?.[1];
    return (await this.page.waitForFunction(find, part, { polling: 100 })).jsonValue();
  }

  /** Gives the path of the file that these clicks download. */
  async download(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(...names)]);
    const path = scratch(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** The middle of the pixels of a colour, in CSS pixels. The legend's swatches are too few to move it. */
  async find(colour) {
    const { data, width } = await this.rest();
    const scale = width / this.page.viewportSize().width;
    const found = [];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (colour.every((level, channel) => Math.abs(data[4 * pixel + channel] - level) < 4)) found.push(pixel);
    }
    assert.ok(found.length > 0, `no pixel is ${colour}`);
    const median = (values) => values.sort((a, b) => a - b)[values.length >> 1] / scale;
    return [median(found.map((pixel) => pixel % width)), median(found.map((pixel) => Math.floor(pixel / width)))];
  }

  async dragByMouse(from, to) {
    const { mouse } = this.page;
    const moves = way(from, to).map((point) => () => mouse.move(...point));
    for (const act of [() => mouse.move(...from), () => mouse.down(), ...moves, () => mouse.up()]) {
      await act();
      await this.frames();
    }
  }

  async dragByTouch(from, to) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const moves = way(from, to).map((point) => ["touchMove", point]);
    for (const [type, ...points] of [["touchStart", from], ...moves, ["touchEnd"]]) {
      await touch(devtools, type, points);
      await this.frames();
    }
  }

  /** Unlike Playwright's, it lasts into the next frame, as a finger's does. */
  async tap(point) {
    const devtools = await this.page.context().newCDPSession(this.page);
    await touch(devtools, "touchStart", [point]);
    await this.frames(1);
    await touch(devtools, "touchEnd", []);
    await this.frames();
  }
}

const touch = (devtools, type, points) =>
  devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });

/** The point `share` of the way from one to the other. */
export const between = (from, to, share) => from.map((value, axis) => value + share * (to[axis] - value));

const way = (from, to) => [0.25, 0.5, 0.75, 1].map((share) => between(from, to, share));
