import { readBindings } from "games/gouter/web/input/bindings";
import { botLevels } from "games/gouter/web/module/types";
import { OptionStore, oneOf } from "web/options/options";

const textOf = (value: unknown) => (typeof value === "string" ? value : "");

export const options = new OptionStore("recre.gouter.options", (stored) => ({
  nickname: textOf(stored.nickname),
  /** An id, or empty until one is chosen. */
  character: textOf(stored.character),
  /** The last chosen, which a game alone with bots starts with. */
  botLevel: oneOf(botLevels, stored.botLevel),
  keys: readBindings(stored.keys),
}));
