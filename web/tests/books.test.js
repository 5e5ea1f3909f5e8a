import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { withTab } from "./browser.js";
import { generate, printBook, scratch } from "./desktop.js";

const SMALL = "size=9x9&seed=4&ends=corners";
const PLAN = `version = 1
# For Ada
title = "Cats"
[[section]]
start_picture = "cat.png"
count = 2
seed = 1
`;

async function waitForEditor(tab) {
  await tab.waitForWhite("The first page");
  await tab.rest();
}

/** A page finds a plan's picture among the files that it has been given. */
async function openBookWithPicture(tab) {
  await tab.openSolved(SMALL);
  await tab.drop(generate("size=3&seed=1", "cat.png"));
  await tab.rest();
  await tab.press("Escape");
  const plan = scratch("cats.toml");
  writeFileSync(plan, PLAN);
  await tab.drop(plan);
  await waitForEditor(tab);
}

function assertHasPicture(pdf) {
  assert.match(execFileSync("pdfimages", ["-list", pdf], { encoding: "utf8" }), /\d image /);
}

test("a saved book holds its picture and its comments, and opens on the desktop and in a new tab", () =>
  withTab({}, async (tab) => {
    await openBookWithPicture(tab);
    const saved = await tab.download("Save plan…");
    assert.match(readFileSync(saved, "utf8"), /# For Ada/);
    assertHasPicture(printBook(saved));

    await tab.openSolved(SMALL);
    await tab.drop(saved);
    await waitForEditor(tab);
    assertHasPicture(await tab.download("Write the book"));
  }));

test("leaving with an unsaved book asks, and the next visit offers it with its picture", () =>
  withTab({}, async (tab) => {
    const asked = [];
    tab.page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
    await openBookWithPicture(tab);
    await tab.click("The book's title");
    await tab.press("1");
    await tab.recoveryFile("Cats1");
    const times = await tab.page.evaluate(() => Object.values(JSON.parse(localStorage["/mazewright/times.json"])));
    assert.equal(times.length, 1);

    await tab.openSolved(SMALL);
    assert.deepEqual(asked, ["beforeunload"]);
    await tab.click("Restore");
    await waitForEditor(tab);
    const book = await tab.download("Write the book");
    assert.match(execFileSync("pdftotext", [book, "-"], { encoding: "utf8" }), /Cats1/);
    assertHasPicture(book);
  }));
