// How the page is held and pointed at.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const isTouchForced = new URLSearchParams(location.search).has("tactile");
const lastPointerWasFinger = signal(matchMedia("(pointer: coarse)").matches);
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    lastPointerWasFinger.value = pointerType !== "mouse";
  },
  { capture: true },
);

/** Follows the last pointer used, for laptops that have both. */
export const isTouch = computed(() => isTouchForced || lastPointerWasFinger.value);

/** Style sheets switch to their compact layout at the same height. */
export const isCompact = media("(max-height: 500px)");

export const prefersReducedMotion = media("(prefers-reduced-motion: reduce)");

export const isNarrow = media("(orientation: portrait) and (max-width: 600px)");
export const isUprightPhone = computed(() => isTouch.value && isNarrow.value);

effect(() => {
  document.documentElement.dataset.pointer = isTouch.value ? "finger" : "mouse";
});

export const isFullScreen = signal(false);
document.addEventListener("fullscreenchange", () => {
  isFullScreen.value = document.fullscreenElement !== null;
});

export async function toggleFullScreen(): Promise<void> {
  try {
    if (document.fullscreenElement) return await document.exitFullscreen();
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    await (screen.orientation as { lock?(to: string): Promise<void> }).lock?.("landscape");
  } catch {
    // Only phones lock their orientation, and any browser may refuse: the game goes on as it was.
  }
}
