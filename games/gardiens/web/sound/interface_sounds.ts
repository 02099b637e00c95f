// Watches the game page for what its interface should say aloud.
import { computed, effect, untracked } from "@preact/signals";
import type { Play } from "games/gardiens/web/game/state/play";
import type { InterfaceEffect } from "games/gardiens/web/module/sound_types";
import { options } from "games/gardiens/web/store/options";
import { sharedOptions } from "web/options/options";

/** Calls `react` each time that `read` gives another value. */
function onChange<Value>(read: () => Value, react: (value: Value, before: Value) => void): void {
  const current = computed(read);
  let before = current.peek();
  effect(() => {
    const { value } = current;
    if (value !== before) untracked(() => react(value, before));
    before = value;
  });
}

export class InterfaceSounds {
  readonly #asked = new Set<InterfaceEffect>();
  #wasPressed = false;
  #revision = 0;

  constructor(readonly play: Play) {
    const { controls, match, screen, tutorial } = play;
    const onEach = (read: () => unknown, sound: InterfaceEffect) =>
      onChange(read, (value) => {
        if (value !== undefined && value !== null) this.#asked.add(sound);
      });
    onEach(() => controls.selected.value?.id, "menu");
    onEach(() => controls.aiming.value, "menu");
    onEach(() => controls.refusedChoice.list.at(-1), "refus");
    onEach(() => controls.refusedPower.list.at(-1), "refus");
    onEach(() => tutorial.card.value, "fiche");
    onChange(
      () => tutorial.teaching.value?.lesson,
      (_, learnt) => {
        if (learnt && match.phase.value === "preparing") this.#asked.add("lecon");
      },
    );

    const press = () => {
      this.#wasPressed = true;
    };
    // These also change by keyboard. The effects' slider is heard through the stores.
    onChange(() => screen.value === "paused" || screen.value === "menu", press);
    for (const store of [options, sharedOptions]) onChange(() => store.value, press);
    addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest("button") && press(),
      {
        capture: true,
      },
    );
  }

  /** Since the last call. A button clicks only when it brought about no sound of its own. */
  take(): InterfaceEffect[] {
    const { revision } = this.play.match.status.peek();
    if (this.#wasPressed && this.#asked.size === 0 && revision === this.#revision) this.#asked.add("clic");
    const asked = [...this.#asked];
    this.#asked.clear();
    this.#wasPressed = false;
    this.#revision = revision;
    return asked;
  }
}
