// Copying text. Where the browser refuses, as in a frame from another site, the user copies it by hand.

const dialog = document.querySelector("#copy");
const field = dialog.querySelector("textarea");

dialog.querySelector("button").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => document.querySelector("canvas").focus());

function showToCopy(text) {
  field.value = text;
  if (!dialog.open) dialog.showModal();
  field.select();
}

/** Tells whether the text is on the clipboard. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showToCopy(text);
    return false;
  }
}

// Only a secure page has a clipboard, and a school's own host may not be one. bevy_egui needs one to call.
if (!navigator.clipboard) {
  navigator.clipboard = {
    async writeText(text) {
      showToCopy(text);
      throw new DOMException("there is no clipboard");
    },
  };
}
