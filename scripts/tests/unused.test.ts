import assert from "node:assert/strict";
import { test } from "node:test";
import { unusedIn } from "../lint/unused";

const unusedAmong = (files: Record<string, string>) => unusedIn(new Map(Object.entries(files)));
const page = { "web/index.html": '<script type="module" src="/web/main.ts"></script>' };

test("a script, a sheet or a header that nothing names is unused", () => {
  const files = { "web/old.ts": "", "web/old.css": "", "engine/core/old.hpp": "" };
  assert.deepEqual(
    unusedAmong({
      ...page,
      "web/main.ts": "",
      ...files,
      "engine/core/old.cpp": '#include "engine/core/old.hpp"',
    }),
    Object.keys(files).map((file) => `${file}: nothing uses it`),
  );
});

test("pages, workers, globs, tests and commands all use files", () => {
  const found = unusedAmong({
    ...page,
    "web/main.ts": `import "./main.css";
      new Worker(new URL("./worker.ts", import.meta.url));
      import.meta.glob("/games/*/web/box.tsx");`,
    "web/main.css": '@import "./base.css";',
    "web/base.css": "",
    "web/worker.ts": "",
    "games/duel/web/box.tsx": "export const box = 1;",
    "web/tests/home.spec.ts": "",
    "package.json": '{ "scripts": { "pictures": "tsx scripts/pictures.ts" } }',
    "scripts/pictures.ts": "",
  });
  assert.deepEqual(found, []);
});

test("an export is unused when neither its file nor another names it", () => {
  const found = unusedAmong({
    ...page,
    "web/main.ts": 'import { taken as other } from "web/tools";',
    "web/tools.ts": `export type Size = number;
      export const taken: Size = 1, spare = 2;
      // forgotten
      export function forgotten() {}`,
  });
  assert.deepEqual(found, [
    "web/tools.ts: nothing uses its export spare",
    "web/tools.ts: nothing uses its export forgotten",
  ]);
});
