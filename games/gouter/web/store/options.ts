import { readBindings } from "games/gouter/web/input/bindings";
import { OptionStore } from "web/options/options";

const textOf = (value: unknown) => (typeof value === "string" ? value : "");

export const options = new OptionStore("recre.gouter.options", (stored) => ({
  nickname: textOf(stored.nickname),
  /** An id, or empty until one is chosen. */
  character: textOf(stored.character),
  keys: readBindings(stored.keys),
}));
