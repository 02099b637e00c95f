import { type Style, styles, type Weather } from "games/duel/web/module/types";
import { isRecord, Store } from "web/storage";

export const qualities = ["full", "economy"] as const;
export const speeds = [1, 1.5, 2.5] as const;

/** The volumes and the weather are in per cent. */
export interface Options extends Weather {
  style: Style;
  /** Null leaves it to the device. */
  quality: (typeof qualities)[number] | null;
  speed: (typeof speeds)[number];
  actions: number;
  music: number;
  ambience: number;
}

const usualVolume = 70;

export const skies = {
  clear: { wind: 30, gusts: 40, rain: 0, fog: 15 },
  rain: { wind: 45, gusts: 50, rain: 70, fog: 25 },
  fog: { wind: 10, gusts: 20, rain: 0, fog: 85 },
  storm: { wind: 95, gusts: 90, rain: 100, fog: 35 },
} as const;

const percentOf = (value: unknown, usual: number) =>
  typeof value === "number" && value >= 0 && value <= 100 ? value : usual;

/** A bad value falls back alone. */
function readOptions(data: unknown): Options {
  const stored = isRecord(data) ? data : {};
  return {
    style: styles.find((style) => style === stored.style) ?? "cartoon",
    quality: qualities.find((quality) => quality === stored.quality) ?? null,
    speed: speeds.find((speed) => speed === stored.speed) ?? 1,
    heading: percentOf(stored.heading, 2),
    wind: percentOf(stored.wind, skies.clear.wind),
    gusts: percentOf(stored.gusts, skies.clear.gusts),
    rain: percentOf(stored.rain, skies.clear.rain),
    fog: percentOf(stored.fog, skies.clear.fog),
    actions: percentOf(stored.actions, usualVolume),
    music: percentOf(stored.music, usualVolume),
    ambience: percentOf(stored.ambience, usualVolume),
  };
}

export const options = new Store<Options>({
  key: "recre.duel.options",
  format: 1,
  initial: readOptions({}),
  read: readOptions,
});

export function setOptions(changes: Partial<Options>): void {
  options.update((current) => ({ ...current, ...changes }), Object.keys(changes).join());
}

const isPhone = matchMedia("(pointer: coarse)").matches;

export const chosenQuality = () => options.value.quality ?? (isPhone ? "economy" : "full");
