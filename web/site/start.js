// Loads the program, or says why it cannot run.

import "./keys.js";
import init from "./mazewright.js";
import { claimLeftovers, fail, refuse, runTasksWith } from "./platform.js";

async function download() {
  const response = await fetch("mazewright_bg.wasm");
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const bar = document.querySelector("progress");
  const counter = new TransformStream({
    transform(bytes, out) {
      bar.value += bytes.length;
      out.enqueue(bytes);
    },
  });
  // Not every host knows the type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function start() {
  const program = await download();
  await claimLeftovers();
  runTasksWith((await init({ module_or_path: program })).run_task);
}

for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    const error = event.error ?? event.reason;
    if (error instanceof WebAssembly.RuntimeError) fail("it met a fault, or ran out of memory");
  });
}
document.querySelector("canvas").addEventListener("webglcontextlost", () => fail("the browser took its graphics away"));
// Chromium gets this size wrong when it previews a phone. Without it, winit scales the CSS size.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
// A link that differs only in its fragment would not load the page again.
addEventListener("hashchange", () => location.reload());

if (document.createElement("canvas").getContext("webgl2")) {
  start().catch((error) => refuse(`It could not be loaded: ${error.message}.`));
} else {
  refuse("It needs WebGL2, which this browser lacks or has turned off. Try another browser, or turn on hardware acceleration.");
}
