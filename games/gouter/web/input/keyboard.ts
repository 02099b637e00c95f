// Keyboard and mouse, which together play one character.

import { actionOf } from "games/gouter/web/input/bindings";
import type { Intent } from "games/gouter/web/input/intent";
import type { Action, Pixel } from "games/gouter/web/module/types";
import { options } from "games/gouter/web/store/options";
import { hasModifier } from "web/keys";

/** By their bit in a mouse event's `buttons`. */
const mouseActions: [bit: number, Action][] = [
  [1, "attack"],
  [2, "special"],
  [4, "throw"],
];

export class Keyboard {
  readonly #codes = new Set<string>();
  #buttons = 0;
  /** In CSS pixels. Undefined while the keys do the aiming. */
  #mouse: Pixel | undefined;

  /** Keys are left to the browser unless `isPlaying`. */
  constructor(canvas: HTMLElement, isPlaying: () => boolean, onChange: () => void) {
    const bound = (code: string) => actionOf(options.value.keys, code);

    addEventListener("keydown", (event) => {
      const action = bound(event.code);
      if (!action || !isPlaying() || hasModifier(event)) return;
      event.preventDefault();
      // Whoever fights with letters has let go of the mouse; Shift is under the other hand.
      if ((action === "attack" || action === "special") && !event.key.startsWith("Shift"))
        this.#mouse = undefined;
      this.#codes.add(event.code);
      onChange();
    });
    addEventListener("keyup", (event) => {
      // A Mac tells of no key that rises while Command is down.
      if (event.key === "Meta") this.#codes.clear();
      else if (!this.#codes.delete(event.code)) return;
      event.preventDefault();
      onChange();
    });

    // A second button pressed while one is down comes as a move.
    const onMouse = (event: PointerEvent) => {
      if (event.pointerType !== "mouse") return;
      const before = this.#buttons;
      const isOnCake = event.target === canvas && isPlaying();
      this.#mouse = [event.clientX, event.clientY];
      this.#buttons = isOnCake ? event.buttons : before & event.buttons;
      if (this.#buttons !== before) onChange();
    };
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const) addEventListener(type, onMouse);
    addEventListener("contextmenu", (event) => isPlaying() && event.preventDefault());
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** `centre` is the character's, in CSS pixels. */
  intent(centre: Pixel | undefined): Intent {
    const held = [...this.#codes].flatMap((code) => actionOf(options.value.keys, code) ?? []);
    for (const [bit, action] of mouseActions) if (this.#buttons & bit) held.push(action);
    if (!this.#mouse || !centre) return { held };
    // With a mouse to aim, the up key is free to jump.
    if (held.includes("up")) held.push("jump");
    return { held, aim: Math.atan2(this.#mouse[1] - centre[1], this.#mouse[0] - centre[0]) };
  }

  /** For when another device takes over, until the mouse moves again. */
  forgetMouse(): void {
    this.#mouse = undefined;
  }

  release(): void {
    this.#codes.clear();
    this.#buttons = 0;
  }
}
