// The one door to the WebAssembly module.
import type { TeachingCalls } from "games/duel/web/module/teaching";
import type {
  Bot,
  Cell,
  Content,
  Cue,
  Entry,
  Glance,
  Look,
  Pixel,
  Question,
  Reading,
  Refusal,
  Screen,
  Setup,
  Side,
  Size,
  Table,
  Tool,
} from "games/duel/web/module/types";
import type { SoundCalls } from "web/audio/sound_calls";
import { type CommonCalls, type Loaded, type None, WasmModule } from "web/module/wasm_module";

/** A refusal changes nothing: neither the selection nor the points. */
type Attempt<Args> = [Args, Refusal | null];

/** Each call's arguments, then its answer. */
export interface Calls extends CommonCalls, SoundCalls, TeachingCalls {
  /** What `loadContent` reads, relative to the data folder. */
  contentFiles: [None, string[]];
  /** Once, before all that follows. */
  loadContent: [None, Loaded<true>];
  /** That of the match, which may be older than the data folder's. */
  content: [None, Content];

  checkSizes: Attempt<Pick<Setup, "teamSize" | "boardSize">>;
  begin: Attempt<Setup & { bot: Bot | null }>;
  /** A match that cannot be read leaves the current one as it is. */
  resume: [{ recording: string; bot: Bot | null }, Loaded<true>];
  /** Leaves the match. The scene shows a cast dealt from `seed`. */
  idle: [{ seed: number }, null];
  /** Null without a match. The calls down to `hash` need one. */
  table: [None, Table | null];
  /** What the viewer has been shown of this round. */
  log: [None, Entry[]];
  recruit: Attempt<{ sorcerer: string }>;
  liftCurtain: [None, null];
  nextRound: Attempt<None>;

  activate: Attempt<{ piece: number }>;
  activateNext: [None, null];
  /** Taking the tool in hand puts it down. While discards are asked for, another card is one of them. */
  take: Attempt<Tool>;
  /** Null points at nothing. `isCursor` is the keyboard's. */
  pointAt: [{ cell: Cell | null; isCursor: boolean }, Reading | null];
  choose: Attempt<{ cell: Cell }>;
  setThreshold: Attempt<{ threshold: number }>;
  /** Undoes one step of the aim. False when there was none. */
  stepBack: [None, boolean];
  putDown: [None, null];
  /** A card that is refused for want of a target shows its range on the board, until this. */
  hideReach: [None, null];
  endTurn: Attempt<None>;
  takeBack: Attempt<None>;
  hurry: [None, null];
  skip: [None, null];

  recruitForComputer: Attempt<None>;
  /** Its side's observation comes with the answer. */
  question: [None, Question];
  /** Goes with the bytes of `question`, to any instance. Its decision comes with the answer, for `obey`. */
  think: [Question, null];
  obey: Attempt<None>;
  recording: [None, string];
  hash: [None, string];

  setScreen: [Screen, null];
  setLook: [Look, null];
  /** By the drag of a pointer, in CSS pixels. */
  orbit: [{ by: Pixel }, null];
  pan: [{ by: Pixel }, null];
  /** Above 1, it comes closer. */
  zoom: [{ factor: number }, null];
  resetCamera: [None, null];
  /** Zooms on this cell, which keeps its place on screen. False when cells are large enough for a finger. */
  closeIn: [{ cell: Cell }, boolean];
  /** To the whole board, from the same side. */
  backAway: [None, null];
  /** The cell under a pixel, or that of the figure which stands there. */
  pick: [{ pixel: Pixel }, Cell | null];
  /** A pixel that picks this cell. Null when figures hide all of it. */
  pixelOf: [{ cell: Cell }, Pixel | null];
  /** The next cell that way on screen. From nowhere, the active piece's. */
  neighbour: [{ cell: Cell | null; towards: Pixel }, Cell];
  /** Its numbers come with it. */
  glance: [None, null];
  /** Those given since they were last taken. */
  takeCues: [None, Cue[]];
  /** Null without a canvas. Its pixels come with it. */
  portrait: [{ figure: string; side: Side; size: number; isBust: boolean }, Size | null];
  /** Of the last frame drawn. */
  frameStats: [None, { drawCalls: number; triangles: number }];
  /** How much of the heap is in use. It walks all of it. */
  allocatedBytes: [None, number];
}

export class Duel extends WasmModule<Calls> {
  /** At the last frame. It is asked too often for JSON: scene_calls.cpp writes these numbers in this order. */
  glance(): Glance {
    this.call("glance", {});
    const numbers = new Int32Array(this.bytes().buffer);
    const [revision = 0, cueCount = 0, cellSize = 0, isPointing, x = 0, y = 0] = numbers;
    const heads = new Map<number, Pixel>();
    for (let start = 6; start < numbers.length; start += 3) {
      const [id = 0, headX = 0, headY = 0] = numbers.subarray(start);
      heads.set(id, [headX, headY]);
    }
    return { revision, cueCount, cellSize, pointed: isPointing ? [x, y] : null, heads };
  }

  /** The pixels that came with an answer of this size. */
  picture({ width, height }: Size): ImageData {
    return new ImageData(new Uint8ClampedArray(this.bytes().buffer), width, height);
  }
}
