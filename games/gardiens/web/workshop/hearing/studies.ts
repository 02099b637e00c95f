// What the workers are asked to measure, and the parts of the files on which each result depends.
import { jingles, type Mood, themes } from "games/gardiens/web/module/sound_types";
import { type Era, eras } from "games/gardiens/web/module/types";
import { canvasOf } from "games/gardiens/web/workshop/frame/contact_sheet";
import {
  type Files,
  putFiles,
  type Version,
  type Workbook,
} from "games/gardiens/web/workshop/frame/workbook";
import { fingerprint, type Study } from "games/gardiens/web/workshop/hearing/notebook";
import type {
  HeardEffect,
  HeardSituation,
  MusicMeasures,
  SituationId,
} from "games/gardiens/web/workshop/module/hearing/calls";
import type { RemoteWorkshop } from "games/gardiens/web/workshop/module/workshop";
import { type JsonValue, type Keys, valueAt } from "web/json_edits";
import { ReportError } from "web/problems";

export const effectsPath = "sound/effects.json";
export const musicPath = "sound/music.json";
export const eraPath = (era: Era) => `sound/${era}.json`;

export const moods = [...themes, ...jingles];
const moodKeys = { calm: "calme", wave: "vague", boss: "chef", victory: "victoire", defeat: "defaite" };

const picture = { width: 240, height: 112 };

export interface PicturedEffect extends HeardEffect {
  /** As addresses, one an era. */
  spectrograms: string[];
}

/** The calls that follow at once are answered from these files. */
export function loadSound(worker: RemoteWorkshop, files: Files): RemoteWorkshop {
  const paths = putFiles(worker, files);
  // Whatever fails here also fails the call that follows.
  if (paths.includes(effectsPath)) worker.tell("loadEffects", {});
  if (paths.some((path) => path !== effectsPath)) worker.tell("loadOrchestras", {});
  return worker;
}

async function hearToTheEnd(worker: RemoteWorkshop, isWanted: () => boolean): Promise<boolean> {
  while (isWanted()) if ((await worker.call("hearBar", {})) === 1) return true;
  return false;
}

/** False once it has given up. */
export async function mixSituation(
  worker: RemoteWorkshop,
  args: { era: Era; situation: SituationId },
  isWanted: () => boolean,
): Promise<boolean> {
  const begun = await worker.call("beginSituation", args);
  if (!begun.ok) throw new ReportError(begun);
  return hearToTheEnd(worker, isWanted);
}

export class Studies {
  /** `quick` pictures the effect under the slider, and never waits for what `patient` does. */
  constructor(
    readonly book: Workbook,
    readonly quick: RemoteWorkshop,
    readonly patient: RemoteWorkshop,
    readonly keysOfEffect: (effect: string) => Keys,
  ) {}

  effect(version: Version, effect: string): Study<HeardEffect> {
    const files = this.book[version].value;
    return {
      ...named(version, ["effect", effect], this.#partsOfEffect(files, effect)),
      work: () => loadSound(this.patient, files).call("hearEffect", { effect, picture: null }),
    };
  }

  pictures(version: Version, effect: string): Study<PicturedEffect> {
    const files = this.book[version].value;
    return {
      ...named(version, ["pictures", effect], this.#partsOfEffect(files, effect)),
      work: async () => {
        const { value, bytes } = await loadSound(this.quick, files).callForBytes("hearEffect", {
          effect,
          picture,
        });
        const size = bytes.length / eras.length;
        const spectrograms = eras.map((_, index) =>
          canvasOf({ ...picture, pixels: bytes.subarray(index * size, (index + 1) * size) }).toDataURL(),
        );
        return { ...value, spectrograms };
      },
    };
  }

  music(version: Version, era: Era, mood: Mood): Study<MusicMeasures> {
    const files = this.book[version].value;
    const parts = [
      ...[["partitions"], ["mixage", moodKeys[mood]]].map((keys) => valueAt(files[musicPath], keys)),
      ...[["volumes", moodKeys[mood]], ["salle"], ["instruments"], ["arrangements"]].map((keys) =>
        valueAt(files[eraPath(era)], keys),
      ),
    ];
    return {
      ...named(version, ["music", era, mood], parts),
      work: async (isWanted) => {
        await loadSound(this.patient, files).call("beginMusic", { era, mood });
        const isHeard = await hearToTheEnd(this.patient, isWanted);
        return isHeard ? this.patient.call("measureMusicHeard", {}) : undefined;
      },
    };
  }

  situation(version: Version, era: Era, situation: SituationId): Study<HeardSituation> {
    const files = this.book[version].value;
    const parts = [effectsPath, musicPath, eraPath(era)].map((path) => files[path]);
    return {
      ...named(version, ["situation", era, situation], parts),
      work: async (isWanted) => {
        const isHeard = await mixSituation(loadSound(this.patient, files), { era, situation }, isWanted);
        return isHeard ? this.patient.call("measureSituationHeard", {}) : undefined;
      },
    };
  }

  #partsOfEffect(files: Files, effect: string): (JsonValue | undefined)[] {
    return [
      ...["couches", "role"].map((key) => valueAt(files[effectsPath], [...this.keysOfEffect(effect), key])),
      ...eras.map((era) => valueAt(files[eraPath(era)], ["bruitages"])),
    ];
  }
}

function named(version: Version, name: string[], parts: (JsonValue | undefined)[]) {
  return { place: [version, ...name].join(" "), key: [...name, ...parts.map(fingerprint)].join(" ") };
}
