// What it costs the editor to refuse a zip that holds a gigabyte, whether it says so or not.
import assert from "node:assert/strict";
import { File } from "node:buffer";
import { constants, deflateRawSync } from "node:zlib";
import { zipSync } from "fflate";
import { gatherFolder, largestImportBytes } from "games/gouter/web/editor/folder";
import { report } from "../../../scripts/bench/measure";

const megabyte = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
const gigabyte = Buffer.concat([...Array(1024).fill(megabyte), deflateRawSync("")]);

for (const [what, claimedBytes] of [
  ["says so", 2 ** 30],
  ["hides it", largestImportBytes],
] as const) {
  // Stored as it is, then marked as deflated in both of its headers.
  const zip = Buffer.from(zipSync({ "map.json": gigabyte }, { level: 0 }));
  for (const methodAt of [8, zip.lastIndexOf("PK\x01\x02") + 10]) {
    zip.writeUInt16LE(8, methodAt);
    zip.writeUInt32LE(claimedBytes, methodAt + 14);
  }
  const start = performance.now();
  await assert.rejects(gatherFolder([new File([zip], "cake.zip")] as unknown as globalThis.File[]));
  const value = performance.now() - start;
  report({ measure: `Refusing a zip of 1 GB that ${what}`, value, unit: "ms", atMost: 1000 });
}
const value = process.resourceUsage().maxRSS / 1024;
report({ measure: "Refusing those zips: peak memory", value, unit: "MB", atMost: 512 });
