// What a user does and sees in a tab. The controls are drawn on a canvas, so they are found by their place or by OCR.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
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

  /** Puts these in the site's storage, as an earlier visit would have. */
  async store(files) {
    await this.open("?size=2&speed=instant");
    const entries = Object.entries(files).map(([name, value]) => [`/mazewright/${name}`, JSON.stringify(value)]);
    await this.page.evaluate((entries) => entries.forEach((entry) => localStorage.setItem(...entry)), entries);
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

  async clickAt(point) {
    await this.page.mouse.move(...point);
    await this.frames();
    await this.page.mouse.click(...point);
    await this.frames();
  }

  async click(...names) {
    for (const name of names) await this.clickAt(PLACES[name]);
  }

  async clickOn(...patterns) {
    for (const pattern of patterns) await this.clickAt(await this.read(pattern));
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

  /** The words on the screen, each with its middle in CSS pixels. They need a scale of 2 to be read well. */
  async words() {
    await this.frames();
    const input = await this.page.screenshot();
    const scale = PNG.sync.read(input).width / this.page.viewportSize().width;
    const table = execFileSync("tesseract", ["-", "-", "--psm", "11", "tsv"], { input, stdio: "pipe", encoding: "utf8" });
    const rows = table.split("\n").slice(1).map((row) => row.split("\t"));
    return rows.filter((row) => row[11]?.trim()).map((row) => {
      const [left, top, width, height] = row.slice(6, 10).map((pixels) => pixels / scale);
      return { text: row[11], middle: [left + width / 2, top + height / 2] };
    });
  }

  /** Waits until the screen shows this, and gives the middle of its first word. */
  async read(pattern) {
    let text;
    for (let tries = 0; tries < 10; tries++) {
      const words = await this.words();
      text = words.map((word) => word.text).join(" ");
      const at = text.search(pattern);
      if (at >= 0) return words[text.slice(0, at).split(" ").length - 1].middle;
    }
    assert.fail(`the screen does not show ${pattern}, but: ${text}`);
  }

  async dragByMouse(from, to) {
    const { mouse } = this.page;
    const moves = way(from, to).map((point) => () => mouse.move(...point));
    for (const act of [() => mouse.move(...from), () => mouse.down(), ...moves, () => mouse.up()]) {
      await act();
      await this.frames();
    }
  }

  /** The finger rests at its end for `rest` milliseconds. */
  async dragByTouch(from, to, rest = 0) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const moves = way(from, to).map((point) => ["touchMove", point]);
    for (const [type, ...points] of [["touchStart", from], ...moves, ["touchEnd"]]) {
      if (type === "touchEnd") await sleep(rest);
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
