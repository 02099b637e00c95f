// Reads gamepads in the browsers' standard layout, once a frame.
import { angleOf, directionsOf, type Intent, type Tilt } from "games/gouter/web/input/intent";
import type { Action } from "games/gouter/web/module/types";

/** By their index in the standard layout. */
const buttonNames = [
  ...["a", "b", "x", "y", "lb", "rb", "lt", "rt"],
  ...["select", "start", "leftStick", "rightStick", "up", "down", "left", "right"],
] as const;
export type PadButton = (typeof buttonNames)[number];

const padActions: Partial<Record<PadButton, Action>> = {
  a: "jump",
  x: "attack",
  rt: "attack",
  b: "special",
  lt: "special",
  y: "throw",
  up: "up",
  down: "down",
  left: "left",
  right: "right",
};

export interface Pad {
  index: number;
  /** Since the frame before. The left stick presses the four directions too. */
  pressed: PadButton[];
  intent: Intent;
}

export class Gamepads {
  #down = new Map<number, PadButton[]>();

  poll(): Pad[] {
    const before = this.#down;
    this.#down = new Map();
    return connectedPads().map(({ index, buttons, axes }) => {
      const stick: Tilt = [axes[0] ?? 0, axes[1] ?? 0];
      const down = buttonNames.filter((_, button) => buttons[button]?.pressed);
      down.push(...(directionsOf(stick) as PadButton[]));
      this.#down.set(index, down);
      return {
        index,
        pressed: down.filter((button) => !before.get(index)?.includes(button)),
        intent: {
          held: down.flatMap((button) => padActions[button] ?? []),
          aim: angleOf([axes[2] ?? 0, axes[3] ?? 0]) ?? angleOf(stick),
        },
      };
    });
  }
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    return []; // Some browsers keep gamepads from plain http.
  }
}
