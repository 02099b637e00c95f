// `recre gardiens audio` and `sound-report`.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";

const recre = (...args: string[]) => runProgram(["gardiens", ...args]);

function secondsIn(file: string): number {
  const wav = readFileSync(file);
  assert.equal(wav.toString("latin1", 8, 12), "WAVE");
  assert.equal(wav.readUInt32LE(40), wav.length - 44);
  return (wav.length - 44) / wav.readUInt32LE(28);
}

test("audio writes a theme, an effect or a situation, and its spectrogram", (context) => {
  const folder = scratchFolder(context, {});
  const [wav, png] = [join(folder, "été.wav"), join(folder, "a.png")];
  const write = (...args: string[]) => {
    const { status, stdout, stderr } = recre("audio", ...args, "-o", wav);
    assert.deepEqual([status, stdout, stderr], [0, "", ""]);
    return secondsIn(wav);
  };
  assert.equal(write("--era", "pixel", "--music", "boss"), 30);
  assert.equal(write("--situation", "wave"), 30);
  const dry = write("--era", "pixel", "--effect", "TIR:Étincelle");
  assert.ok(write("--era", "voxel", "--effect", "tir:etincelle", "--spectrogram", png) > 2 * dry);
  assert.equal(readFileSync(png).toString("latin1", 1, 4), "PNG");
});

test("audio refuses what it cannot write, and says why", (context) => {
  const wav = join(scratchFolder(context, {}), "a.wav");
  const refusals: [string[], RegExp][] = [
    [["--effect", "grandFroit", "-o", wav], /--effect: .*Did you mean “grandFroid”/],
    [["--music", "jazz", "-o", wav], /choices are: calm, wave, boss, victory, defeat/],
    [["--era", "voxel", "-o", wav], /--music,--effect,--situation/],
    [["--music", "calm", "--effect", "clic", "-o", wav], /--music,--effect,--situation/],
    [["--effect", "clic", "-o", join(wav, "b.wav")], /could not be written/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = recre("audio", ...args);
    assert.equal(status, 2, args.join(" "));
    assert.match(stderr, message);
  }
  assert.ok(!existsSync(wav));
});

test("the music, the effects and the situations meet all their targets", () => {
  const { status, stdout } = recre("sound-report", "--json");
  const { music, effects, situations, missed } = JSON.parse(stdout);
  const rows: Record<string, { met?: boolean }>[] = [...music, ...effects, ...situations];
  assert.deepEqual(
    rows.filter((row) => Object.values(row).some(({ met }) => met === false)),
    [],
  );
  assert.deepEqual([status, missed, music.length, situations.length], [0, 0, 3 * 5, 3 * 5]);
  assert.ok(effects.length >= 3 * 36);
  const { id, loudness, wrongNotes } = music[3];
  assert.deepEqual([id, loudness.atLeast, loudness.atMost, wrongNotes.value], ["wave", -19.5, -18.5, 0]);
});
