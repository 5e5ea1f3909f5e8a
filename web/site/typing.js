// A touch screen shows its keyboard only for a real field, so an unseen one passes its text to the canvas.

const canvas = document.querySelector("canvas");
const field = document.querySelector("#typing");
const COMMANDS = /^(Enter|Tab|Escape|Delete|Home|End|Arrow\w+)$/;

let isTyping = false;
let isTouched = false;
let passed = [];

/** The program tells in each frame whether one of its fields has the cursor. */
export function setTyping(hasCursor) {
  isTyping = hasCursor;
  const hasFocus = document.activeElement === field;
  if (isTyping && isTouched && !hasFocus) field.focus();
  if (!isTyping && hasFocus) canvas.focus();
}

function press(key) {
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key }));
}

addEventListener("pointerdown", (event) => (isTouched = event.pointerType !== "mouse"), { capture: true });
// The program would take it for the window losing its focus.
addEventListener("blur", (event) => event.relatedTarget === field && event.stopPropagation(), { capture: true });
// Safari opens its keyboard only from within a touch.
addEventListener("touchend", () => {
  if (!isTyping) return;
  canvas.focus();
  field.focus();
});

field.addEventListener("focus", () => {
  field.value = "";
  passed = [];
});

// Such keyboards rewrite a word as it is typed, so what counts is how the text changed.
field.addEventListener("input", () => {
  const letters = [...field.value];
  const firstChange = passed.findIndex((letter, index) => letter !== letters[index]);
  const kept = firstChange < 0 ? passed.length : firstChange;
  passed.slice(kept).forEach(() => press("Backspace"));
  letters.slice(kept).forEach(press);
  passed = letters;
});

field.addEventListener("keydown", (event) => {
  event.stopPropagation();
  if (COMMANDS.test(event.key) || (event.key === "Backspace" && !field.value)) {
    event.preventDefault();
    press(event.key);
  }
});
