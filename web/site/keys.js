// The canvas swallows every key that reaches it, so the browser's own shortcuts stop short of it.

import { isEmbedded } from "./embedding.js";

const MODIFIERS = ["Control", "Meta", "Alt", "Shift"];
const EDITING = ["a", "y", "z", "backspace"];

function isBrowsers(event) {
  if (MODIFIERS.includes(event.key) || event.getModifierState("AltGraph")) return false;
  if (event.key === "Tab") return isEmbedded;
  if (event.ctrlKey || event.metaKey) return !EDITING.includes(event.key.toLowerCase());
  return /^F\d+$/.test(event.key) || (event.altKey && /^\w/.test(event.key));
}

addEventListener("keydown", (event) => isBrowsers(event) && event.stopPropagation(), { capture: true });
