// The one door to the WebAssembly module.
import type { EditorCalls } from "games/gouter/web/module/editor_types";
import { readGlance } from "games/gouter/web/module/glance";
import type { SoundCalls } from "games/gouter/web/module/sound_types";
import type {
  Action,
  Command,
  Content,
  Drawing,
  Glance,
  Greeting,
  Room,
  Screen,
  Size,
} from "games/gouter/web/module/types";
import { type CommonCalls, type Loaded, type None, WasmModule } from "web/module/wasm_module";

type DrawingCalls = { [Each in Drawing as Each["kind"]]: [Omit<Each, "kind"> & { side: number }, Size] };

/** Each call's arguments, then its answer. */
export interface Calls extends CommonCalls, DrawingCalls, EditorCalls, SoundCalls {
  /** What `loadContent` reads, relative to the data folder. */
  contentFiles: [None, string[]];
  /** Once. The canvas and the rooms need it. */
  loadContent: [None, Loaded<Content>];

  /** Starts afresh with a room, for a new socket. The five calls that follow need it. */
  greet: [Greeting, null];
  /** A message from the host goes with the call. `farewell` is empty until the host sends us away; `outbox` is taken. */
  receive: [None, { revision: number; farewell: string; outbox: number[] }];
  /** The sizes of the messages to send. */
  takeOutbox: [None, number[]];
  /** `local` counts the players of this screen. `aim` is in radians, from the right towards the bottom. */
  press: [{ local: number; held: Action[]; aim: number }, null];
  /** False when it is no command. */
  command: [Command, boolean];
  room: [None, Room];
  leave: [None, null];

  setScreen: [Screen, null];
  /** How many CSS pixels the scores hide. */
  setTopInset: [{ inset: number }, null];
  /** The side of the square that a thumb hides in each lower corner, in CSS pixels. */
  setThumbInset: [{ inset: number }, null];
  /** Rather than follow this screen's players. */
  showWholeCake: [{ isShown: boolean }, null];
  /** Its RGBA pixels go with the call. */
  setBackground: [Size, null];
  clearBackground: [None, null];
  /** Whether its figures come with it. */
  glance: [None, boolean];
  /** Of the last frame drawn. */
  frameStats: [None, { drawCalls: number; triangles: number }];
}

export class Gouter extends WasmModule<Calls> {
  /** The messages for the host, in order. */
  takeOutbox(): Uint8Array[] {
    return this.messages(this.call("takeOutbox", {}));
  }

  /** Those that came with an answer of these sizes. */
  messages(sizes: number[]): Uint8Array[] {
    const all = this.bytes();
    let end = 0;
    return sizes.map((size) => {
      end += size;
      return all.subarray(end - size, end);
    });
  }

  /** At the last frame. Null without a canvas or a cake. */
  glance(): Glance | null {
    return this.call("glance", {}) ? readGlance(new Int32Array(this.bytes().buffer)) : null;
  }

  /** The pixels that came with an answer of this size. */
  picture({ width, height }: Size): ImageData {
    return new ImageData(new Uint8ClampedArray(this.bytes().buffer), width, height);
  }

  /** On a transparent square of `side` pixels. */
  draw({ kind, ...subject }: Drawing, side: number): ImageData {
    return this.picture(this.call(kind, { ...subject, side }));
  }
}
