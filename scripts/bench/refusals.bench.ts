// What it costs to refuse each excess, with the address space capped at 512 MB.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { excessesIn } from "../lib/excesses";
import { program } from "../lib/program";
import { report } from "./measure";

const folder = mkdtempSync(join(tmpdir(), "recre-excesses-"));
try {
  const slowest = new Map<string, number>();
  for (const { what, args, refusal } of excessesIn(folder)) {
    const start = performance.now();
    const run = spawnSync("prlimit", [`--as=${512 * 2 ** 20}`, program, ...args], {
      encoding: "utf8",
      env: { PATH: process.env.PATH },
      timeout: 20_000,
    });
    slowest.set(what, Math.max(slowest.get(what) ?? 0, performance.now() - start));
    assert.equal(run.status, 2, `${args.join(" ")}: ${run.stderr}`);
    assert.match(run.stderr, refusal);
  }
  for (const [what, value] of slowest)
    report({ measure: `Refusing ${what}, within 512 MB`, value, unit: "ms", atMost: 1000 });
} finally {
  rmSync(folder, { recursive: true });
}
