// No fixture and no released record changes or goes, and no format has a version without a fixture.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { formats } from "./formats";
import { isPinning, pinCommand, surfaceFolder } from "./record";
import { captures, projectFiles, sources } from "./sources";

const listFile = "app/tests/promises/frozen.sha256";
const lines = existsSync(listFile) ? readFileSync(listFile, "utf8").split("\n").filter(Boolean) : [];
const frozen = new Map(lines.map((line) => [line.slice(66), line.slice(0, 64)]));
const digestOf = (file: string) => createHash("sha256").update(readFileSync(file)).digest("hex");

test("no frozen file is edited or dropped", () => {
  const harmed = [...frozen].filter(([file, digest]) => !existsSync(file) || digestOf(file) !== digest);
  const advice = "These stand for what users have. Restore them, and mend the code instead:";
  assert.equal(harmed.length, 0, [advice, ...harmed.map(([file]) => file)].join("\n"));
});

test("every fixture and every released record is frozen", () => {
  const isReleased = (file: string) => file.startsWith(surfaceFolder) && !file.includes("/unreleased/");
  const loose = projectFiles.filter(
    (file) => (file.includes("/fixtures/") || isReleased(file)) && !frozen.has(file),
  );
  const advice = `Once a test opens these, freeze them:\n${pinCommand}`;
  assert.ok(isPinning || loose.length === 0, [...loose, advice].join("\n"));
  for (const file of loose) {
    frozen.set(file, digestOf(file));
    appendFileSync(listFile, `${digestOf(file)}  ${file}\n`);
  }
});

const code = sources(/\.[ch]pp$/);

/** "FILE NAME" gives a format's version today. NAME is the constant that holds it, if there is one. */
function versionsInCode(): Map<string, number> {
  const versions = new Map<string, number>();
  for (const { path, text } of code) {
    for (const [, name, value] of text.matchAll(
      /constexpr int (\w+Format|rulesVersion|stylesVersion) = (\d+);/g,
    ))
      versions.set(`${path} ${name}`, Number(value));
    for (const value of captures(text, /\.formatVersion\((\d+)\)/g)) versions.set(path, Number(value));
    for (const [, name, scripts = ""] of text.matchAll(/std::array (\w*[mM]igrations) = \{(.*?\)")\};/gs))
      versions.set(`${path} ${name}`, scripts.split('R"(').length - 1);
  }
  return versions;
}

test("every version of every format in the code has a frozen fixture of that version", () => {
  const versions = versionsInCode();
  const named = [...versions.keys()].map((key) => key.split(" ")[1]);
  for (const { path, text } of code) {
    for (const name of captures(text, /\.formatVersion\(([a-z]\w*)\)/g))
      assert.ok(
        named.includes(name),
        `${path}: call the constant ${name} "somethingFormat", so that it is seen.`,
      );
  }
  assert.deepEqual(
    [...versions.keys()].sort(),
    Object.keys(formats).sort(),
    "Give each its line in formats.ts.",
  );

  for (const [key, current] of versions) {
    const fixtures = formats[key] ?? [];
    const advice = `${key} is at version ${current}: keep a file of each version, and list it in formats.ts.`;
    assert.deepEqual(
      fixtures.map((file) => frozen.has(file) && versionOf(file, key)),
      Array.from({ length: current }, (_, index) => index + 1),
      advice,
    );
  }
});

function versionOf(file: string, key: string): number {
  const bytes = readFileSync(file);
  const userVersionOffset = 60;
  if (file.endsWith(".sqlite")) return bytes.readUInt32BE(userVersionOffset);
  const field = key.endsWith("rulesVersion") ? /"(?:rules|regles)": ?(\d+)/ : /"format": ?(\d+)/;
  return Number(field.exec(bytes.toString())?.[1] ?? 1);
}
