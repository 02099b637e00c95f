import { styles } from "games/duel/web/module/types";
import { OptionStore, oneOf, percentOf } from "web/options/options";

export const speeds = [1, 1.5, 2.5] as const;

export const skies = {
  clear: { wind: 30, gusts: 40, rain: 0, fog: 15 },
  rain: { wind: 45, gusts: 50, rain: 70, fog: 25 },
  fog: { wind: 10, gusts: 20, rain: 0, fog: 85 },
  storm: { wind: 95, gusts: 90, rain: 100, fog: 35 },
} as const;

/** The weather is in per cent. */
export const options = new OptionStore("recre.duel.options", (stored) => ({
  style: styles.find((style) => style === stored.style) ?? "cartoon",
  speed: oneOf(speeds, stored.speed),
  heading: percentOf(stored.heading, 2),
  wind: percentOf(stored.wind, skies.clear.wind),
  gusts: percentOf(stored.gusts, skies.clear.gusts),
  rain: percentOf(stored.rain, skies.clear.rain),
  fog: percentOf(stored.fog, skies.clear.fog),
}));
