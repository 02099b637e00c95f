// Pages and terminals show the texts of data files as they are written.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesUnder } from "../../web/build/files";

/** With a breaking space or none. A colon between two words with no space is a name's, as in "tir:braise". */
const loose = / [!?:;»](?=\s|$|[!?»,.)])|« |[\p{L}\d})»][!?;:](?=\s|$)|«\p{L}|\p{L}»/u;

/** A plain string serves both languages, so there only a breaking space is a fault. */
function faultsIn(value: unknown, key: string): string[] {
  if (typeof value === "string") {
    const isFaulty = key === "fr" ? loose.test(value) : key !== "en" && / [!?:;»](\s|$)|« /.test(value);
    return isFaulty ? [value] : [];
  }
  if (Array.isArray(value)) return value.flatMap((item) => faultsIn(item, key));
  return Object.entries(value ?? {}).flatMap(([name, item]) => faultsIn(item, name));
}

test("a breaking space, or none, is noticed before French punctuation", () => {
  const faulty = ["Gagné !", "Gagné!", "Or : 3", "«\u00a0Bob »"];
  const sound = ["Gagné\u00a0!", "Or\u202f: 3", "http://localhost", "A4:2"];
  assert.deepEqual(faultsIn({ fr: [...faulty, ...sound], en: "Won!" }, ""), faulty);
});

test("French texts in data files have no-break spaces before ! ? : ; and inside « »", () => {
  const files = ["app", "engine", "games", "server", "web"]
    .flatMap((folder) => filesUnder(folder).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith(".json") && !/\/tests\/|tsconfig/.test(file));
  assert.ok(files.length > 80);
  const faults = files.flatMap((file) =>
    faultsIn(JSON.parse(readFileSync(file, "utf8").replace(/^ *\/\/.*/gm, "")), "").map(
      (text) => `${file}: ${text}`,
    ),
  );
  assert.deepEqual(faults, []);
});
