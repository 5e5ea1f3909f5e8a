// Runs the program's background tasks in turns, between frames.
//
// All tasks share one stack in the program's memory, so only the one that was suspended last may go on.

const canSuspend = "Suspending" in WebAssembly;
const suspended = [];
let waiting = 0;

// Unlike a timer, a message is not slowed down in a hidden tab.
const { port1: turns, port2: asker } = new MessageChannel();

export function runTasksWith(runTask) {
  const run = canSuspend ? WebAssembly.promising(runTask) : runTask;
  turns.onmessage = () => {
    if (waiting === 0) return suspended.pop()();
    waiting -= 1;
    run();
  };
}

export function queueTask() {
  waiting += 1;
  asker.postMessage(null);
}

function nextTurn() {
  asker.postMessage(null);
  return new Promise((resume) => suspended.push(resume));
}

export const pause = canSuspend ? new WebAssembly.Suspending(nextTurn) : () => {};
