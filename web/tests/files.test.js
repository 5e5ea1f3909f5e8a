import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { withTab } from "./browser.js";
import { generate, readJson, scratch, solve } from "./desktop.js";
import { between, GOAL, START } from "./tab.js";

const SMALL = "size=9x9&seed=4&ends=corners";

test("a picked file and a dropped one open", () =>
  withTab({}, async (tab) => {
    await tab.openSolved(SMALL);
    const picture = generate("size=13x8&seed=2", "picked.png");
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("File", "Open…")]);
    await chooser.setFiles(picture);
    await tab.title(/picked\.png/);
    assert.equal(await tab.moves(), solve(picture).moves);

    const text = generate("size=20x6&seed=3", "dropped.txt");
    await tab.drop(text);
    await tab.title(/dropped\.txt/);
    assert.equal(await tab.moves(), solve(text).moves);
  }));

test("a picked strip shows while the mouse rests", () =>
  withTab({ deviceScaleFactor: 2 }, async (tab) => {
    const MAGENTA = [255, 0, 255];
    const strip = new PNG({ width: 96, height: 16 });
    const path = scratch("strip.png");
    strip.data.fill(Buffer.from([...MAGENTA, 255]));
    writeFileSync(path, PNG.sync.write(strip));
    await tab.openSolved(SMALL);
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.clickOn(/Own tiles/)]);
    await tab.rest();
    await chooser.setFiles(path);
    await tab.find(MAGENTA);
  }));

for (const [name, script] of [
  ["", () => {}],
  [", also without JSPI", () => delete WebAssembly.Suspending],
]) {
  test(`a book downloads as a sound PDF${name}`, () =>
    withTab({}, async (tab) => {
      await tab.page.addInitScript(script);
      await tab.openSolved(SMALL);
      await tab.click("File", "Puzzle book…", "Ages 4 to 6");
      await tab.waitForWhite("The first page");
      const book = await tab.download("Write the book");
      execFileSync("qpdf", ["--check", book]);
      assert.match(execFileSync("pdftotext", [book, "-"], { encoding: "utf8" }), /Answers/);
    }));
}

test("a full storage is named, and recovery goes on once there is room", () =>
  withTab({}, async (tab) => {
    await tab.openSolved(SMALL);
    await tab.page.evaluate(() => {
      for (let length = 1 << 23; length > 0; length >>= 1) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(length);
        } catch {
          // A shorter piece may still fit.
        }
      }
    });
    const ends = [await tab.find(START), await tab.find(GOAL)];
    await tab.press("3", "g");
    await tab.dragByMouse(between(...ends, 0.25), between(...ends, 0.5));
    await tab.notice(/storage for this site is full/);
    await tab.page.evaluate(() => localStorage.removeItem("filler"));
    await tab.dragByMouse(between(...ends, 0.6), between(...ends, 0.8));
    assert.ok(JSON.parse(await tab.recoveryFile()).slow);
  }));

test("leaving with an edit asks, and the next visit offers it", () =>
  withTab({}, async (tab) => {
    const asked = [];
    tab.page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
    await tab.openSolved(SMALL);
    await tab.press("3");
    await tab.openSolved(SMALL);
    assert.deepEqual(asked, []);

    const ends = [await tab.find(START), await tab.find(GOAL)];
    await tab.press("3", "g");
    await tab.dragByMouse(between(...ends, 0.25), between(...ends, 0.75));
    const edited = JSON.parse(await tab.recoveryFile());
    assert.ok(edited.slow);
    await tab.openSolved("size=5&seed=1");
    assert.deepEqual(asked, ["beforeunload"]);
    await tab.click("Restore");
    await tab.rest();
    const { passages, slow } = readJson(await tab.download("File", "Save"));
    assert.deepEqual([passages, slow], [edited.passages, edited.slow]);
  }));

test("offers come newest first, and a double click on Discard can be undone", () =>
  withTab({}, async (tab) => {
    await tab.openSolved(SMALL);
    const copies = [5, 6, 7].map((width) => readJson(generate(`size=${width}x4&seed=1`)));
    await tab.page.evaluate((copies) => {
      const name = (index) => `/mazewright/recovery/Edited maze.${index}.json`;
      copies.forEach((copy, index) => localStorage.setItem(name(index), JSON.stringify(copy)));
      const times = { [name(0)]: Date.now() - 9e6, [name(1)]: Date.now() - 6e4, [name(2)]: Date.now() - 6e5 };
      localStorage.setItem("/mazewright/times.json", JSON.stringify(times));
    }, copies);
    const discarded = () => tab.page.evaluate(() => Object.keys(localStorage).filter((name) => name.endsWith("discarded")));
    await tab.openSolved(SMALL);
    await tab.click("Discard", "Discard");
    assert.deepEqual(await discarded(), ["/mazewright/recovery/Edited maze.1.discarded"]);
    await tab.click("Undo the discard");
    assert.deepEqual(await discarded(), []);
    await tab.click("Restore");
    await tab.title(/6x4/);
  }));

test("settings outlive the page", () =>
  withTab({}, async (tab) => {
    await tab.openSolved(SMALL);
    const beside = await tab.find(START);
    await tab.press("o");
    const folded = await tab.find(START);
    assert.notDeepEqual(folded, beside);
    await tab.openSolved(SMALL);
    assert.deepEqual(await tab.find(START), folded);
  }));
