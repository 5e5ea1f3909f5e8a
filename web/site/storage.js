// Files in localStorage, a byte to a character, and locks on them that end with the tab.

const RECOVERY = "/mazewright/recovery";
/** When each recovery file was written, by its name, as JSON. */
const TIMES = "/mazewright/times.json";

/** What releases each lock that this tab holds. */
const held = new Map();

export function read(name) {
  const text = localStorage.getItem(name);
  if (text === null) throw new DOMException("it is not in the browser's storage");
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

export function write(name, bytes) {
  try {
    localStorage.setItem(name, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  } catch (error) {
    const state = error.name === "QuotaExceededError" ? "full" : "turned off";
    throw new DOMException(`the browser's storage for this site is ${state}`);
  }
  if (name.startsWith(RECOVERY)) noteTime(name, Date.now());
}

function times() {
  try {
    return { ...JSON.parse(localStorage.getItem(TIMES)) };
  } catch {
    return {};
  }
}

/** With no time, it forgets the name. */
function noteTime(name, time) {
  try {
    localStorage.setItem(TIMES, JSON.stringify({ ...times(), [name]: time }));
  } catch {
    // The storage is full. The file is whole, and is offered without its time.
  }
}

/** In milliseconds since 1970, if it is known. */
export function written(name) {
  const time = times()[name];
  return typeof time === "number" ? time : undefined;
}

function names() {
  try {
    return Object.keys(localStorage);
  } catch {
    // The user has turned storage off, and is told at the first write.
    return [];
  }
}

export const list = (folder) => names().filter((name) => name.startsWith(`${folder}/`));

export function remove(name) {
  if (names().includes(name)) localStorage.removeItem(name);
  if (name in times()) noteTime(name, undefined);
}

function hold(name) {
  const released = new Promise((release) => held.set(name, release));
  return new Promise((answered) => {
    // An insecure page has no locks, so there two tabs can offer the same work.
    if (!navigator.locks) return answered();
    const keep = (granted) => {
      if (!granted) held.delete(name);
      answered();
      return granted && released;
    };
    navigator.locks.request(name, { ifAvailable: true }, keep).catch(answered);
  });
}

/** A lock comes only after a wait, and the program cannot wait. So this takes the free ones first. */
export const claimLeftovers = () => Promise.all(list(RECOVERY).map(hold));

export function lock(name) {
  if (!held.has(name) && !names().includes(name)) hold(name);
  return held.has(name);
}

export function unlock(name) {
  held.get(name)?.();
  held.delete(name);
}
