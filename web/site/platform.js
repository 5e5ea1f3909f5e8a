// What the program asks of the page. src/platform/browser/page.rs declares the same functions.

export { pause, queueTask, runTasksWith } from "./tasks.js";
export { claimLeftovers, list, lock, remove, unlock, written } from "./storage.js";
export { setTyping } from "./typing.js";
import { copyText } from "./clipboard.js";
import { isEmbedded } from "./embedding.js";
import * as storage from "./storage.js";

const canvas = document.querySelector("canvas");
const cover = document.querySelector("#cover");

/** The files that the user has picked or dropped, by name. */
const files = new Map();
const picked = [];
const dropped = [];
/** What to tell the user of each text that has been copied. */
const copied = [];
const chooser = Object.assign(document.createElement("input"), { type: "file" });
let hasUnsavedWork = false;
let hasFailed = false;
let hasLeftFullScreen = false;
let askForFrame = () => {};

export const address = () => location.href;
export const width = () => innerWidth;
export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const pick = () => chooser.click();
export const takePicked = () => picked.shift();
export const takeDropped = () => dropped.shift();
export const takeCopied = () => copied.shift();

export function takeLeftFullScreen() {
  const hasLeft = hasLeftFullScreen;
  hasLeftFullScreen = false;
  return hasLeft;
}

export async function copy(text, notice) {
  if (await copyText(text)) copied.push(notice);
  askForFrame();
}

const isStored = (name) => name.startsWith("/");

function given(name) {
  if (!files.get(name)) throw new DOMException("the browser could not read it");
  return files.get(name);
}

export const read = (name) => (isStored(name) ? storage.read(name) : given(name).bytes);
export const size = (name) => (isStored(name) ? storage.read(name).length : given(name).size);

export function write(name, bytes) {
  if (isStored(name)) return storage.write(name, bytes);
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Begins to take files. `wake` asks for a frame, and a file over `mostBytes` is only measured. */
export function connect(wake, mostBytes) {
  askForFrame = wake;
  async function take(file, queue) {
    if (!file) return;
    const bytes = await file.slice(0, file.size > mostBytes ? 0 : file.size).arrayBuffer().catch(() => null);
    files.set(file.name, bytes && { bytes: new Uint8Array(bytes), size: file.size });
    queue.push(file.name);
    canvas.focus();
    wake();
  }
  chooser.addEventListener("change", () => {
    take(chooser.files[0], picked);
    // Or picking the same file again would be no change.
    chooser.value = "";
  });
  addEventListener("fullscreenchange", () => {
    hasLeftFullScreen = !document.fullscreenElement;
    wake();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer.files[0], dropped);
  });
  addEventListener("beforeunload", (event) => hasUnsavedWork && !hasFailed && event.preventDefault());
}

/** Called after each frame. */
export function show(title, notices, isUnsaved) {
  hasUnsavedWork = isUnsaved;
  if (document.title !== title) document.title = title;
  const status = document.querySelector("#notices");
  if (status.textContent !== notices) status.textContent = notices;
  if (!cover.hidden && !hasFailed) {
    cover.hidden = true;
    if (!isEmbedded) canvas.focus();
  }
}

/** Covers the canvas with a message. The first one stays, since it tells the cause. */
export function refuse(message) {
  if (hasFailed) return;
  hasFailed = true;
  cover.hidden = false;
  cover.querySelector("progress").hidden = true;
  cover.querySelector("#reason").textContent = message;
}

export function fail(reason) {
  refuse(`It has stopped, because ${reason}. Load the page again, and it will offer any unsaved work.`);
}
