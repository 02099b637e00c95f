// `recre gouter balance` and `audio`.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";

const recre = (...args: string[]) => runProgram(["gouter", ...args]);

test("balance reports each map and character, and exits with 1 on a missed target", () => {
  // One match has one winner, so seven characters fall short.
  const { status, stdout } = recre(
    "balance",
    "roule",
    "--games",
    "1",
    "--round",
    "15",
    "--players",
    "8",
    "--json",
  );
  const { met, maps, characters } = JSON.parse(stdout);
  assert.deepEqual([status, met, maps.length, maps[0].id, characters.length], [1, false, 1, "roule", 8]);
  assert.equal(recre("balance", "rouler").status, 2);
});

test("audio writes a WAV, and nothing for an effect that it does not know", (context) => {
  const wav = join(scratchFolder(context, {}), "été.wav");
  const refusal = recre("audio", "--effect", "dig:crips", "-o", wav);
  assert.deepEqual([refusal.status, existsSync(wav)], [2, false]);
  assert.match(refusal.stderr, /Did you mean “dig:crisp”/);

  const { status, stdout } = recre("audio", "--brawl", "roule", "--seconds", "5", "-o", wav);
  assert.equal(status, 0);
  assert.match(stdout, /LUFS/);
  assert.equal(readFileSync(wav).toString("latin1", 8, 12), "WAVE");
});
