// The typed wrapper of Camping's module.
import type { Calls, OwnCards } from "games/camping/web/module/types";
import { type Loaded, WasmModule } from "web/module/wasm_module";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export class Camping extends WasmModule<Calls> {
  /** Reads a player's file of cards with the pictures that came with it, as `recre camping check` does. */
  checkCards(file: NamedBytes, pictures: readonly NamedBytes[]): Loaded<OwnCards> {
    for (const { name, bytes } of [...pictures, file]) this.putFile(name, bytes);
    return this.call("checkCards", { file: file.name, pictures: pictures.map(({ name }) => name) });
  }
}
