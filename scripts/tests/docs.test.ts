// The manual points only at what exists.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { filesUnder } from "web/build/files";

const manual = filesUnder("docs")
  .filter((file) => file.endsWith(".md"))
  .map((file) => join("docs", file));
const pages = ["README.md", ...manual];

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/```.*?```/gs, "");

function linksOf(page: string): { file: string; anchor?: string }[] {
  return [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, file, anchor]) => ({
    file: file ? join(dirname(page), file) : page,
    anchor,
  }));
}

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every link leads to a file, and to a heading that it has", () => {
  const broken = pages.flatMap((page) =>
    linksOf(page)
      .filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)))
      .map((link) => ({ page, ...link })),
  );
  assert.deepEqual(broken, []);
});

test("every page is in the index", () => {
  const index = "docs/README.md";
  const listed = [index, ...linksOf(index).map(({ file }) => file)];
  assert.deepEqual(
    manual.filter((page) => !listed.includes(page)),
    [],
  );
});

test("every path of the project that a page names exists", () => {
  const paths = /`((?:app|cmake|engine|games|scripts|server)\/[a-z\d_./-]+)`/g;
  const exists = (path: string) => ["", ".hpp", ".ts", ".tsx"].some((end) => existsSync(path + end));
  const toBeWritten = "games/gardiens/data/levels/tout-droit.json";
  const missing = pages.flatMap((page) =>
    [...proseOf(page).matchAll(paths)]
      .filter(([, path]) => !exists(path) && path !== toBeWritten)
      .map(([, path]) => `${page}: ${path}`),
  );
  assert.deepEqual(missing, []);
});
