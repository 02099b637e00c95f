// What the thumbs do on a touch screen. touch_pad.tsx draws it, and feeds it.
import { signal } from "@preact/signals";
import { angleOf, directionsOf, type Intent, type Tilt } from "games/gouter/web/input/intent";
import type { Action } from "games/gouter/web/module/types";

/** Long enough for the host to see a throw, which a lifted thumb has no time to hold. */
const flickMilliseconds = 90;

export class Thumbs {
  readonly stick = signal<Tilt>([0, 0]);
  /** The buttons that are down, and how far each is dragged. */
  readonly buttons = signal<ReadonlyMap<Action, Tilt>>(new Map());
  #thrown: Tilt | undefined;

  constructor(readonly onChange: () => void) {}

  tilt(stick: Tilt): void {
    this.stick.value = stick;
    this.onChange();
  }

  drag(action: Action, tilt: Tilt): void {
    this.buttons.value = new Map(this.buttons.value).set(action, tilt);
    this.onChange();
  }

  /** There is only one candle: it is aimed first, and goes as the thumb lifts. */
  lift(action: Action): void {
    const buttons = new Map(this.buttons.value);
    if (action === "throw") {
      this.#thrown = buttons.get(action);
      setTimeout(() => {
        this.#thrown = undefined;
        this.onChange();
      }, flickMilliseconds);
    }
    buttons.delete(action);
    this.buttons.value = buttons;
    this.onChange();
  }

  intent(): Intent {
    const stick = this.stick.peek();
    const buttons = [...this.buttons.peek()];
    const held = [
      ...directionsOf(stick),
      ...buttons.map(([action]) => action).filter((one) => one !== "throw"),
    ];
    const drags = buttons.filter(([action]) => action !== "jump").map(([, tilt]) => tilt);
    if (this.#thrown) {
      held.push("throw");
      drags.unshift(this.#thrown);
    }
    return { held, aim: [...drags, stick].map(angleOf).find((angle) => angle !== undefined) };
  }

  release(): void {
    if (this.buttons.peek().size > 0) this.buttons.value = new Map();
    if (this.stick.peek().some(Boolean)) this.stick.value = [0, 0];
  }
}
