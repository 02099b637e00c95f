// Follows docs/adding.md in a copy of the program and its data.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../scripts/lib/scratch_folder";

function copyProject(to: string): void {
  mkdirSync(join(to, "build/share"), { recursive: true });
  const copy = (path: string) => execFileSync("cp", ["-r", "--parents", path, to]);
  copy("build/bin/recre");
  for (const name of readdirSync("build/share")) {
    const data = relative(".", readlinkSync(join("build/share", name)));
    copy(data);
    symlinkSync(join(to, data), join(to, "build/share", name));
  }
}

/** `sentence` ends with "Write `FILE`:", "In `FILE`:" or "In `FILE`, under `KEYS`:". */
function edit(root: string, sentence: string, json: string): void {
  const [, verb, file = "", keys] = /(Write|[Ii]n) `([^`]+)`(?:, under `([^`]+)`)?:$/.exec(sentence) ?? [];
  const path = join(root, file);
  if (verb === "Write") {
    writeFileSync(path, json);
    return;
  }
  const document = JSON.parse(readFileSync(path, "utf8"));
  const place = (keys?.split(".") ?? []).reduce((value, key) => value[key], document);
  if (Array.isArray(place)) place.push(JSON.parse(json));
  else Object.assign(place, JSON.parse(`{${json}}`));
  writeFileSync(path, JSON.stringify(document));
}

test("the manual's guardian, level, map and cards are taken with no advice, and play", (context) => {
  const root = scratchFolder(context);
  copyProject(root);
  const steps = readFileSync("docs/adding.md", "utf8").matchAll(/([^\n]*)\n\n```(json|sh)\n(.*?)```/gs);
  let results = "";
  for (const [, sentence = "", language, block = ""] of steps) {
    if (language === "json") {
      edit(root, sentence, block);
      continue;
    }
    const env = { PATH: process.env.PATH, LANG: "en" };
    const { status, stdout, stderr } = spawnSync("sh", ["-ec", block], { cwd: root, env, encoding: "utf8" });
    assert.deepEqual({ block, status, stderr }, { block, status: 0, stderr: "" });
    results += stdout;
  }
  assert.match(results, /gr[eé]sil/i);
  assert.match(results, /Hailstone/);
});
