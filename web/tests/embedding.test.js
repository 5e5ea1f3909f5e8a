import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { withTab } from "./browser.js";

let frameAddress;
// Another port is another origin.
const course = createServer((_, response) =>
  response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html>
    <link rel="icon" href="data:,">
    <body style="margin: 0; height: 3000px">
    <iframe src="${frameAddress}" width="560" height="315" style="border: 0; display: block"></iframe>
    <input id="after" autofocus>`),
);
before(() => new Promise((listening) => course.listen(0, "127.0.0.1", listening)));
after(() => course.close());

test("an embedded lesson leaves the page its keys and wheel until it is clicked", () => {
  const page = `http://127.0.0.1:${course.address().port}/`;
  return withTab({ alsoAllowed: page }, async (tab) => {
    const { keyboard, mouse } = tab.page;
    frameAddress = `${tab.site}?size=5x4&seed=1&ends=corners&solver=bfs&practice&lang=en#top`;
    await tab.page.goto(page);
    const frame = tab.page.frames()[1];
    const score = (text) => frame.waitForFunction((text) => document.title.endsWith(text), text, { polling: 50 });
    const scrolled = () => tab.page.evaluate(() => scrollY);
    await score("0 of 0 right");

    await keyboard.type("name");
    assert.equal(await tab.page.locator("#after").inputValue(), "name");
    await mouse.move(40, 150);
    await mouse.wheel(0, 60);
    await tab.page.waitForFunction(() => scrollY > 0);
    await tab.rest();
    await tab.page.evaluate(() => scrollTo(0, 0));

    await mouse.click(20, 150);
    await tab.frames();
    // The first shows the cursor on the start, and the second picks it.
    await tab.press("Enter", "Enter");
    await score("1 of 1 right");
    await mouse.wheel(0, 60);
    await tab.rest();
    assert.equal(await scrolled(), 0);

    await tab.press("Tab");
    await tab.page.locator("#after:focus").waitFor();
  });
});
