import { batch, computed, signal } from "@preact/signals";

const longestPast = 200;

/** A value that can be undone and redone. */
export class History<Value> {
  readonly #present;
  readonly #past = signal<Value[]>([]);
  readonly #future = signal<Value[]>([]);
  #gesture: string | undefined;

  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  constructor(value: Value) {
    this.#present = signal(value);
  }

  get value(): Value {
    return this.#present.value;
  }

  /** The changes of one `gesture`, such as a drag, are undone together, until `endGesture`. */
  set(value: Value, gesture?: string): void {
    batch(() => {
      if (gesture === undefined || gesture !== this.#gesture) {
        this.#past.value = [...this.#past.peek(), this.#present.peek()].slice(-longestPast);
      }
      this.#future.value = [];
      this.#present.value = value;
    });
    this.#gesture = gesture;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    this.#travel("back");
  }

  redo(): void {
    this.#travel("forward");
  }

  /** Changes the past and the future too, so it is no step of its own. */
  rewrite(change: (value: Value) => Value): void {
    batch(() => {
      for (const steps of [this.#past, this.#future]) steps.value = steps.peek().map(change);
      this.#present.value = change(this.#present.peek());
    });
  }

  #travel(way: "back" | "forward"): void {
    const [from, to] = way === "back" ? [this.#past, this.#future] : [this.#future, this.#past];
    const value = from.peek().at(-1);
    if (value === undefined) return;
    this.endGesture();
    batch(() => {
      to.value = [...to.peek(), this.#present.peek()];
      from.value = from.peek().slice(0, -1);
      this.#present.value = value;
    });
  }
}
