// The player's volumes, as gains, and the key that mutes them.
import { optionChoices, options, setOption } from "games/gardiens/web/store/options";

export const muteKey = "M";

/** Sounds are rendered at the level of the default volumes. */
export function chosenGains(): { music: number; effects: number } {
  const { music, effects, muted } = options.value;
  if (muted) return { music: 0, effects: 0 };
  return { music: music / optionChoices.music[0], effects: effects / optionChoices.effects[0] };
}

export function toggleMute(): void {
  setOption("muted", !options.value.muted);
}

/** It works over dialogs too, but not while a word is being typed. */
export function listenToMuteKey(): void {
  addEventListener("keydown", ({ key, repeat, altKey, ctrlKey, metaKey, target }) => {
    const isTyping = target instanceof HTMLInputElement && target.type === "text";
    if (key.toUpperCase() === muteKey && !(repeat || altKey || ctrlKey || metaKey || isTyping)) toggleMute();
  });
}
