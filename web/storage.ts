// Values kept by the browser, each as {"format": N, "data": ...} under its own key.
// When the browser refuses, is full or holds something unreadable, the page plays on from memory.
import { computed, signal } from "@preact/signals";

export type WriteTrouble = "refused" | "full";
export type StorageTrouble = WriteTrouble | "unreadable";

export interface StoreFormat<Value> {
  key: string;
  /** Data of a later format is never read, and never overwritten. */
  format: number;
  initial: Value;
  /** Checks stored data of this format or an earlier one. Undefined: it cannot be understood. */
  read(data: unknown, format: number): Value | undefined;
}

type Change<Value> = (value: Value) => Value;

const troubledStores = signal<ReadonlyMap<{ clear(): void }, StorageTrouble>>(new Map());

/** Why something is not being kept, if so. */
export const storageTrouble = computed(() => [...troubledStores.value.values()].at(0));

/** Gives up what could not be read, so that saving works again. Only the player may ask for this. */
export function discardUnreadable(): void {
  for (const [store, trouble] of troubledStores.value) {
    if (trouble === "unreadable") store.clear();
  }
}

/** By key, the values that live only in this page, because the browser has not taken them. */
export const unkeptEntries = new Map<string, Entry>();

export function writeTrouble(error: unknown): WriteTrouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

export function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

export function isTextList(data: unknown): data is string[] {
  return Array.isArray(data) && data.every((item) => typeof item === "string");
}

/** What is kept under a key. */
export interface Entry {
  format: number;
  data: unknown;
}

export function isEntry(stored: unknown): stored is Entry {
  return isRecord(stored) && typeof stored.format === "number";
}

/** Undefined: it is damaged, or of a later format. */
export function readEntry<Value>(format: StoreFormat<Value>, stored: unknown): Value | undefined {
  return isEntry(stored) && stored.format <= format.format
    ? format.read(stored.data, stored.format)
    : undefined;
}

export class Store<Value> {
  readonly format: StoreFormat<Value>;
  readonly #current;
  /** Changes the browser has not taken yet. They are replayed on what other tabs store meanwhile. */
  readonly #unsaved = new Map<string | symbol, Change<Value>>();

  constructor(format: StoreFormat<Value>) {
    this.format = format;
    this.#current = signal(format.initial);
    this.#synchronise();
    addEventListener("storage", (event) => {
      if (event.key === null || event.key === format.key) this.#synchronise();
    });
    // A page restored by the Back button has missed the events sent while it slept.
    addEventListener("pageshow", (event) => {
      if (event.persisted) this.#synchronise();
    });
  }

  /** Reading it in a component or an effect subscribes to it. */
  get value(): Value {
    return this.#current.value;
  }

  /** Whether the next page will find the value. */
  get isKept(): boolean {
    return !troubledStores.value.has(this);
  }

  /**
   * `change` gets what is stored now, perhaps by another tab. It may be called again, so keep it pure.
   * It supersedes an earlier change of the same `topic` that the browser has not taken.
   */
  update(change: Change<Value>, topic: string | symbol = Symbol()): void {
    this.#unsaved.delete(topic);
    this.#unsaved.set(topic, change);
    this.#synchronise();
  }

  set(value: Value): void {
    this.#unsaved.clear();
    this.update(() => value);
  }

  /** Back to the initial value, even over unreadable data. */
  clear(): void {
    this.#unsaved.clear();
    try {
      localStorage.removeItem(this.format.key);
    } catch {
      // Storage is refused, which the next line reports.
    }
    this.#synchronise();
  }

  #synchronise(): void {
    const stored = this.#load();
    const value = [...this.#unsaved.values()].reduce((changed, change) => change(changed), stored.value);
    this.#report(stored.trouble ?? this.#save(value));
    // What could not be read may be a whole later version's progress: an export must carry it.
    if (this.#unsaved.size === 0 || stored.trouble === "unreadable") unkeptEntries.delete(this.format.key);
    else unkeptEntries.set(this.format.key, { format: this.format.format, data: value });
    this.#current.value = value;
  }

  #load(): { value: Value; trouble?: StorageTrouble } {
    const { key, initial } = this.format;
    let text: string | null;
    try {
      text = localStorage.getItem(key);
    } catch {
      return { value: initial, trouble: "refused" };
    }
    const value = text === null ? initial : this.#parse(text);
    return value === undefined ? { value: initial, trouble: "unreadable" } : { value };
  }

  #parse(text: string): Value | undefined {
    try {
      return readEntry(this.format, JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  #save(data: Value): StorageTrouble | undefined {
    if (this.#unsaved.size === 0) return undefined;
    try {
      localStorage.setItem(this.format.key, JSON.stringify({ format: this.format.format, data }));
    } catch (error) {
      return writeTrouble(error);
    }
    this.#unsaved.clear();
    return undefined;
  }

  #report(trouble: StorageTrouble | undefined): void {
    const troubles = new Map(troubledStores.peek());
    if (troubles.get(this) === trouble) return;
    if (trouble) troubles.set(this, trouble);
    else troubles.delete(this);
    troubledStores.value = troubles;
  }
}
