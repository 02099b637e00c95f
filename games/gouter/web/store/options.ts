import { type Bindings, readBindings } from "games/gouter/web/input/bindings";
import { isRecord, Store } from "web/storage";

export interface Options {
  nickname: string;
  /** An id, or empty until one is chosen. */
  character: string;
  /** In per cent, like `effects`. */
  music: number;
  effects: number;
  muted: boolean;
  keys: Bindings;
}

/** The volume at which sounds play as they were rendered. */
export const usualVolume = 70;

const textOf = (value: unknown) => (typeof value === "string" ? value : "");
const volumeOf = (value: unknown) =>
  typeof value === "number" && value >= 0 && value <= 100 ? value : usualVolume;

/** A bad value falls back alone. */
function readOptions(data: unknown): Options {
  const stored = isRecord(data) ? data : {};
  return {
    nickname: textOf(stored.nickname),
    character: textOf(stored.character),
    music: volumeOf(stored.music),
    effects: volumeOf(stored.effects),
    muted: stored.muted === true,
    keys: readBindings(stored.keys),
  };
}

export const options = new Store<Options>({
  key: "recre.gouter.options",
  format: 1,
  initial: readOptions({}),
  read: readOptions,
});

export function setOption<Name extends keyof Options>(name: Name, value: Options[Name]): void {
  options.update((current) => ({ ...current, [name]: value }), name);
}
