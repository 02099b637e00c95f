// The editor's own readers: a map's zip, and the stored draft. These need no page.
import assert from "node:assert/strict";
import { File } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { gatherFolder, largestImportMegabytes } from "games/gouter/web/editor/folder";
import { readDrawing } from "games/gouter/web/store/draft";
import { fromBase64, toBase64 } from "web/base64";
import { Mutator } from "web/tests/mutation";

const files = { "map.json": strToU8('{"id": "cake"}'.repeat(9)), "terrain.png": strToU8("pixels") };
const largestBytes = largestImportMegabytes * 1024 * 1024;

const unzip = (zip: Uint8Array) =>
  gatherFolder([new File([zip], "cake.zip")] as unknown as globalThis.File[]);

test("a zip that was changed gives a map's files within the limit, or an error", async () => {
  const mutator = new Mutator(1);
  const zip = zipSync({ cake: { ...files, "notes.txt": strToU8("!") } }, { mtime: "2026-01-01" });
  assert.deepEqual(await unzip(zip), files);
  let opened = 0;
  for (let trial = 0; trial < 2000; trial++) {
    const folder = await unzip(mutator.bytes(zip)).catch(() => undefined);
    if (folder) opened++;
    for (const [name, bytes] of Object.entries(folder ?? {})) {
      assert.ok(name in files && bytes.length <= largestBytes, `trial ${trial}: ${name}`);
    }
  }
  assert.ok(opened > 100, "the changes must not all be refused at the door");
});

test("of two files with one name in a zip, only the one that was weighed is unpacked", async () => {
  const zip = zipSync({ ...files, "map.jsoX": new Uint8Array(largestBytes + 1) }, { level: 1 });
  const twins = Buffer.from(Buffer.from(zip).toString("latin1").replaceAll("jsoX", "json"), "latin1");
  assert.equal((await unzip(twins))["map.json"]?.length, files["map.json"].length);
});

test("a zip whose file is larger or smaller than it says is refused", async () => {
  const zip = Buffer.from(zipSync({ "map.json": new Uint8Array(100_000) }));
  const declaredSize = zip.indexOf("PK\x01\x02") + 24;
  for (const size of [99_999, 100_001]) {
    zip.writeUInt32LE(size, declaredSize);
    await assert.rejects(unzip(zip));
  }
});

test("a draft that was changed is refused, or gives runs that are kept again alike", () => {
  const mutator = new Mutator(2);
  const { data } = JSON.parse(readFileSync("games/gouter/tests/browser/fixtures/draft-1.json", "utf8"));
  let read = 0;
  for (let trial = 0; trial < 1000; trial++) {
    const drawing = readDrawing(trial % 2 ? mutator.json(data) : { ...data, runs: mutator.text(data.runs) });
    const runs = drawing && fromBase64(drawing.runs);
    if (!runs) continue;
    read++;
    assert.deepEqual(Buffer.from(runs), Buffer.from(drawing.runs, "base64"));
    assert.deepEqual(fromBase64(toBase64(runs)), runs);
  }
  assert.ok(read > 100, "the changes must not all be refused at the door");
});
