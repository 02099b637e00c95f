// What a player sets once for all of Récré. Reading any of it subscribes, so pages and other tabs follow at once.
import { computed, effect } from "@preact/signals";
import { prefersReducedMotion } from "web/device";
import { isRecord, Store } from "web/storage";

export const volumeNames = ["music", "effects", "ambience"] as const;
export type VolumeName = (typeof volumeNames)[number];

export const textSizes = ["normal", "large"] as const;

export const qualities = ["full", "economy"] as const;
export type Quality = (typeof qualities)[number];

/** The volumes are in per cent. */
export interface SharedOptions extends Record<VolumeName, number> {
  muted: boolean;
  textSize: (typeof textSizes)[number];
  /** Null leaves it to the device. */
  quality: Quality | null;
  /** On top of the system's own setting. */
  lessMotion: boolean;
}

/** The volume at which sounds play as they were rendered. */
const usualVolume = 70;

export const percentOf = (value: unknown, usual: number) =>
  typeof value === "number" && value >= 0 && value <= 100 ? value : usual;

/** The first choice stands in for a value that is none of them. */
export function oneOf<Choice>(choices: readonly [Choice, ...Choice[]], value: unknown): Choice {
  return choices.find((choice) => choice === value) ?? choices[0];
}

/** A store of options, whose `read` lets each bad value fall back alone. */
export class OptionStore<Options extends object> extends Store<Options> {
  constructor(key: string, read: (stored: Record<string, unknown>) => Options) {
    super({ key, format: 1, initial: read({}), read: (data) => read(isRecord(data) ? data : {}) });
  }

  /** Leaves the other options as they are stored now, perhaps by another tab. */
  change(changes: Partial<Options>): void {
    this.update((current) => ({ ...current, ...changes }), Object.keys(changes).join());
  }
}

export const sharedOptions = new OptionStore<SharedOptions>("recre.options", (stored) => ({
  music: percentOf(stored.music, usualVolume),
  effects: percentOf(stored.effects, usualVolume),
  ambience: percentOf(stored.ambience, usualVolume),
  muted: stored.muted === true,
  textSize: oneOf(textSizes, stored.textSize),
  quality: qualities.find((quality) => quality === stored.quality) ?? null,
  lessMotion: stored.lessMotion === true,
}));

/** 1 leaves a sound as it was rendered. The ear wants a curve. */
export function chosenGain(name: VolumeName): number {
  const { muted, [name]: volume } = sharedOptions.value;
  return muted ? 0 : (volume / usualVolume) ** 2;
}

export function toggleMute(): void {
  sharedOptions.change({ muted: !sharedOptions.value.muted });
}

const isPhone = matchMedia("(pointer: coarse)").matches;

export const chosenQuality = computed(() => sharedOptions.value.quality ?? (isPhone ? "economy" : "full"));

export const isMotionReduced = computed(() => prefersReducedMotion.value || sharedOptions.value.lessMotion);

// Style sheets read these two.
effect(() => {
  document.documentElement.dataset.text = sharedOptions.value.textSize;
  document.documentElement.dataset.motion = isMotionReduced.value ? "less" : "full";
});
