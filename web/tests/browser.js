// Serves the built site on loopback, and opens it in Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { Tab } from "./tab.js";

const SITE = new URL("../../target/web/", import.meta.url);
// Not the root, and with no type for wasm: the site has to work from any folder of any host.
const FOLDER = "/any/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SOFTWARE_GRAPHICS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

const server = createServer(async (request, response) => {
  const name = new URL(request.url, "http://localhost").pathname.slice(FOLDER.length) || "index.html";
  const body = await readFile(new URL(`./${name}`, SITE)).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(body);
});
let browser;

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const installed = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? installed.find(existsSync);
  browser = await chromium.launch({ executablePath, args: SOFTWARE_GRAPHICS });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** Runs `steps` in a fresh profile. It fails on an error in the console, or a request to another host. */
export async function withTab({ alsoAllowed, ...options }, steps) {
  const site = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, permissions, ...options });
  context.setDefaultTimeout(90_000);
  const faults = [];
  // Bevy's errors come as plain logs.
  context.on("console", (message) => ["error", "log"].includes(message.type()) && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  const isAllowed = (address) => address.includes(site) || address === alsoAllowed;
  context.on("request", (request) => isAllowed(request.url()) || faults.push(request.url()));
  try {
    await steps(new Tab(await context.newPage(), site));
  } finally {
    await context.close();
    // A fault explains a failed step, so it is told in its place.
    assert.deepEqual(faults, []);
  }
}
