import { signal } from "@preact/signals";

export interface Passer<Value> {
  key: number;
  value: Value;
}

/** Things that show for a while, by the page's clock. Past `most`, the oldest go first. */
export class Passing<Value> {
  readonly #list = signal<(Passer<Value> & { until: number })[]>([]);
  #now = 0;
  #added = 0;

  constructor(readonly limits: { seconds: number; most: number }) {}

  /** Oldest first. */
  get list(): Passer<Value>[] {
    return this.#list.value;
  }

  get latest(): Value | undefined {
    return this.list.at(-1)?.value;
  }

  add(value: Value): void {
    const passer = { key: this.#added++, value, until: this.#now + this.limits.seconds };
    this.#list.value = [...this.#list.peek(), passer].slice(-this.limits.most);
  }

  age(seconds: number): void {
    this.#now += seconds;
    const staying = this.#list.peek().filter(({ until }) => until > this.#now);
    if (staying.length < this.#list.peek().length) this.#list.value = staying;
  }

  clear(): void {
    this.#list.value = [];
  }
}
