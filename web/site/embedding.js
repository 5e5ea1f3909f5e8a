// In a frame, the keys, the wheel and a finger's swipe stay with the page around it until it is clicked.

const canvas = document.querySelector("canvas");

export const isEmbedded = self !== top;

if (isEmbedded) {
  document.body.classList.add("embedded");
  // bevy_egui adds a field that asks for the focus, which a browser reports as an error in a frame.
  Object.defineProperty(HTMLInputElement.prototype, "autofocus", { value: false, writable: true });
  const isFingers = (event) => event.pointerType === "touch" || event.type === "touchstart";
  for (const type of ["wheel", "touchstart", "pointerdown", "pointermove", "pointerup"]) {
    const holdBack = (event) => !document.hasFocus() && (type === "wheel" || isFingers(event)) && event.stopPropagation();
    addEventListener(type, holdBack, { capture: true });
  }
  canvas.addEventListener("click", () => document.hasFocus() || canvas.focus());
}
