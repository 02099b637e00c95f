import type { FighterGlance, Glance, Pixel } from "games/gouter/web/module/types";

/** Reads the figures in the order that scene_calls.cpp writes them. */
export function readGlance(figures: Int32Array): Glance {
  let index = 0;
  const number = () => figures[index++] ?? 0;
  const flag = () => number() !== 0;
  const pixel = (): Pixel => [number(), number()];
  const pixelIf = (isThere: boolean, place: Pixel) => (isThere ? place : null);

  const [secondsLeft, isRush, holder] = [number(), flag(), number()];
  const fighters: FighterGlance[] = [];
  while (index < figures.length) {
    fighters.push({
      seat: number(),
      centre: pixel(),
      overHead: pixelIf(flag(), pixel()),
      isOut: flag(),
      returnSeconds: number(),
      attackCharge: number(),
      specialCharge: number(),
      hasCandle: flag(),
      score: number(),
    });
  }
  return { secondsLeft, isRush, holder: holder < 0 ? null : holder, fighters };
}
