// Work that only counts while nothing newer has been asked for.
import { batch, signal } from "@preact/signals";

export interface Run<Value> {
  /** Look between two slices of work, and give up when it is true. */
  isStale(): boolean;
  /** Shows a part of the result meanwhile. */
  show(value: Value): void;
  /** From 0 to 1. */
  report(progress: number): void;
}

type Job<Value> = (run: Run<Value>) => Promise<Value | undefined>;

/** One job at a time, since they share a module. A new one waits for the last to give up. */
export class Latest<Value> {
  readonly value = signal<Value | undefined>(undefined);
  readonly isBusy = signal(false);
  readonly progress = signal(0);
  readonly failure = signal<unknown>(undefined);
  #wanted: Job<Value> | undefined;
  #turn = Promise.resolve();

  start(job: Job<Value>): void {
    const own: Job<Value> = (run) => job(run);
    this.#wanted = own;
    batch(() => {
      this.isBusy.value = true;
      this.progress.value = 0;
      this.failure.value = undefined;
    });
    this.#turn = this.#turn.then(() => this.#run(own));
  }

  cancel(): void {
    this.#wanted = undefined;
    this.isBusy.value = false;
  }

  async #run(job: Job<Value>): Promise<void> {
    const isStale = () => this.#wanted !== job;
    if (isStale()) return;
    const show = (value: Value) => {
      if (!isStale()) this.value.value = value;
    };
    const report = (progress: number) => {
      if (!isStale()) this.progress.value = progress;
    };
    try {
      const value = await job({ isStale, show, report });
      if (value !== undefined) show(value);
    } catch (error) {
      if (!isStale()) this.failure.value = error;
    }
    if (!isStale()) this.isBusy.value = false;
  }
}

/** Lets the page answer its user, between two slices of work on its own thread. */
export function breathe(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
