// Holds the sound workshop's calls to their types.
import { expect, test } from "@playwright/test";
import { readData } from "games/gardiens/tests/browser/native";
import { newWorkshop } from "games/gardiens/tests/browser/workshop_module";
import { situations, soundFiles } from "games/gardiens/web/module/sound_types";
import type { SoundMeasure } from "games/gardiens/web/workshop/module/hearing/calls";
import type { Workshop } from "games/gardiens/web/workshop/module/workshop";
import { fieldAt } from "web/module/form";
import { expectShape } from "web/tests/shapes";

const free: SoundMeasure = { value: 0, decimals: 0, standing: "good" };
const capped = { ...free, atMost: 0 };
const banded = { ...capped, atLeast: 0 };

let workshop: Workshop;

test.beforeAll(async () => {
  workshop = await newWorkshop();
  for (const path of soundFiles) workshop.putFile(path, readData(path));
  workshop.call("loadEffects", {});
  workshop.call("loadOrchestras", {});
});

function hearToTheEnd(): number {
  let bars = 1;
  while (workshop.call("hearBar", {}) < 1) bars++;
  return bars;
}

test("an effect is heard in the three eras, set beside the music, and held to its limit", () => {
  const heard = workshop.call("hearEffect", { effect: "tir:braise", picture: { width: 8, height: 4 } });
  const measures = { peak: capped, click: capped, offset: capped, harshness: capped, brightness: free };
  expectShape(heard, {
    role: "frequent",
    hertz: [0, 0],
    eras: [{ lufs: 0, seconds: 0, waveform: [0], measures }],
  });
  expect(workshop.bytes()).toHaveLength(3 * 8 * 4 * 4);

  const levels = workshop.call("levelsBesideMusic", {
    role: "frequent",
    effect: [-25, -23, -18],
    music: [-20, -20, -20],
  });
  expectShape(levels, [{ level: banded, spread: capped }]);
  expect(levels.map(({ level }) => level.standing)).toEqual(["good", "warning", "bad"]);

  expectShape(workshop.call("admitEffect", { effect: "poser", seconds: 1 }), { gain: 0, pan: 0, rate: 0 });
  expect(workshop.call("admitEffect", { effect: "poser", seconds: 1.01 })).toBeNull();
});

test("a theme is measured a bar at a time, and only once it is over", () => {
  workshop.call("beginMusic", { era: "pixel", mood: "calm" });
  expect(() => workshop.call("measureMusicHeard", {})).toThrow("to its end");
  expect(hearToTheEnd()).toBe(16);
  const measures = workshop.call("measureMusicHeard", {});
  expectShape(measures, { loudness: banded, peak: capped });
  expect(measures.loudness.value).toBeCloseTo(-21, 0);
});

test("a situation needs its level, and its charts agree with its summary", () => {
  const paths = workshop.call("situationLevels", {});
  expect(Object.keys(paths)).toEqual(situations);
  const args = { era: "pixel", situation: "wave" } as const;
  expect(workshop.call("beginSituation", args).errors).toHaveLength(1);
  workshop.putFile(paths.wave, readData(paths.wave));
  expect(workshop.call("beginSituation", args).ok).toBe(true);
  hearToTheEnd();

  const { byEffect, ...heard } = workshop.call("measureSituationHeard", {});
  const count = { played: 0, refused: 0 };
  expectShape(byEffect["tir:braise"], count);
  expectShape(heard, {
    measures: { played: free, loudness: free, level: free, peak: capped, covered: capped, offset: capped },
    moments: [{ music: 0, effects: 0, isCovered: false, headroom: 0 }],
    secondsApart: 0,
    coveringLu: 0,
    leastHeadroom: 0,
    bySecond: [count],
  });
  for (const counts of [Object.values(byEffect), heard.bySecond]) {
    expect(counts.reduce((sum, { played }) => sum + played, 0)).toBe(heard.measures.played.value);
    expect(counts.some(({ refused }) => refused > 0)).toBe(true);
  }
  expect(Math.min(...heard.moments.map(({ headroom }) => headroom))).toBeCloseTo(-heard.measures.peak.value);
  const { frames } = workshop.call("renderSituationHeard", {});
  expect(new Float32Array(workshop.bytes().buffer)).toHaveLength(2 * frames);
});

test("a form leaves out the fields that it is told to, and its document keeps them", () => {
  const name = "sound/effects.json";
  const { form } = workshop.call("form", { name, omitted: [["bruitages", "poser"]] }, readData(name));
  expect(fieldAt(form?.root, ["bruitages", "poser"])).toBeUndefined();
  expect(fieldAt(form?.root, ["bruitages", "clic"])).toBeDefined();
  expect(form?.document).toHaveProperty("bruitages.poser");
});
