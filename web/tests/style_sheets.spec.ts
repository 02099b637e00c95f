import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { filesUnder } from "web/build/files";

// With one such rule on a page, Chromium restyles a whole subtree each time that any `:has` there changes.
const pickingAnything = /:has\([^{,]*\)[^{,]*[\s>+~]\*(?=[\s,{])/;

test("no rule picks every element below a :has", () => {
  expect(".rows:has(> .wide) > * {").toMatch(pickingAnything);
  const sheets = ["web", "games"]
    .flatMap((folder) => filesUnder(folder).map((file) => `${folder}/${file}`))
    .filter((path) => path.endsWith(".css"));
  expect(sheets.filter((path) => pickingAnything.test(readFileSync(path, "utf8")))).toEqual([]);
});
