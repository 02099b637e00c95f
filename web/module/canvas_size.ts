import { computed, signal } from "@preact/signals";
import { chosenQuality } from "web/options/options";

/** Finer than this shows no more, and heats a phone. */
const finest = {
  full: { density: 2, pixels: 2560 * 1440 },
  economy: { density: 1.5, pixels: 1280 * 720 },
};

const measureWindow = () => ({ width: innerWidth, height: innerHeight });
const windowSize = signal(measureWindow());
addEventListener("resize", () => {
  windowSize.value = measureWindow();
});

/** The pixels of a canvas that fills the window, at the chosen quality. `density` is how many to a CSS pixel. */
export const canvasSize = computed(() => {
  const { width, height } = windowSize.value;
  const most = finest[chosenQuality.value];
  const density = Math.min(
    devicePixelRatio,
    most.density,
    Math.sqrt(most.pixels / Math.max(1, width * height)),
  );
  const pixels = (length: number) => Math.max(1, Math.round(length * density));
  return { width: pixels(width), height: pixels(height), density };
});
