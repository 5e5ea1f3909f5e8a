// The desktop program, which the site is compared with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A path that has this name and holds nothing yet. */
export const scratch = (name) => join(mkdtempSync(join(folder, "file-")), name);

export const readJson = (path) => JSON.parse(readFileSync(path));

const run = (...words) => execFileSync(process.env.MAZEWRIGHT, words, { stdio: "pipe" });

/** Gives the path of the maze that a link's query stands for. */
export function generate(query, name = "maze.json") {
  const path = scratch(name);
  run("generate", ...query.split("&").map((option) => `--${option}`), "-o", path);
  return path;
}

/** Gives the path of the PDF that a plan makes. */
export function printBook(plan) {
  const path = scratch("book.pdf");
  run("book", plan, "-o", path);
  return path;
}

export const solve = (path, ...flags) => JSON.parse(run("solve", path, "--json", ...flags));
