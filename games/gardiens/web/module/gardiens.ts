// The one door to the WebAssembly module. It needs neither DOM nor GL until `attachCanvas`.
import type { ReplayPosition, Watched, Winding } from "games/gardiens/web/module/replay_types";
import type { SoundCalls } from "games/gardiens/web/module/sound_types";
import type {
  Ambiance,
  Camera,
  Campaign,
  Content,
  Decision,
  Defeat,
  EmblemRequest,
  Era,
  Forecast,
  FrameStats,
  GuardianSheet,
  Level,
  Loaded,
  MonsterSheet,
  News,
  Outcome,
  Overlay,
  Pedestal,
  Picked,
  Picture,
  Point,
  PortraitRequest,
  Quality,
  Refusal,
  Status,
} from "games/gardiens/web/module/types";

/** What exports.cpp offers. Pointers are offsets into `HEAPU8`, which is replaced when the heap grows. */
export interface Exports {
  HEAPU8: Uint8Array;
  _inbox(size: number): number;
  _call(jsonSize: number): void;
  _reply(): number;
  _replySize(): number;
  _bytes(): number;
  _bytesSize(): number;
  _frame(seconds: number, draw: number): void;
}

type None = Record<string, never>;
type FileName = { name: string };
type Film = { width: number; height: number; frames: number };

/** Each call's arguments, then its answer. */
export interface Calls extends SoundCalls {
  /** Its bytes go with the call; the module keeps them under `name`. */
  putFile: [FileName, null];
  /** Reads the files of `contentFiles`. All that follows needs it. */
  loadContent: [None, Loaded<Content>];
  campaign: [{ won: string[] }, Campaign];
  checkLevel: [FileName, Loaded<Level>];
  /** A simulated player's whole games on a level file, one a seed. */
  simulate: [FileName & { player: string; seeds: number[] }, Loaded<Outcome[]>];
  /** Without a canvas, only pixel art has pictures. */
  portrait: [PortraitRequest, Film];
  parade: [PortraitRequest, Film];
  emblem: [EmblemRequest, Film];

  /** Starts a game on a level file. All that follows needs a game. */
  start: [FileName & { seed: number }, Loaded<Level>];
  /** Replays a recording file to its end, and goes on from there. One that diverges starts nothing. */
  resume: [FileName, Loaded<Level>];
  /** Plays a recording file from its start, as frames go by. */
  watch: [FileName, Loaded<Watched>];
  /** One slice of the pass that finds the timeline of what is watched, and makes `seek` quick. */
  windReplay: [None, Winding];
  seek: [{ step: number }, null];
  replayPosition: [None, ReplayPosition];
  /** Goes back to just before the last wave was launched. */
  retryWave: [None, null];
  decide: [{ decision: Decision }, Refusal | null];
  /** Multiplies the steps in a frame; 0 pauses the game while the scenery lives on. */
  setSpeed: [{ speed: number }, null];

  status: [None, Status];
  /** All that happened since it was last called. */
  takeNews: [None, News[]];
  /** Those that are awake. */
  pedestals: [None, Pedestal[]];
  /** Null once the game is over. */
  forecast: [None, Forecast | null];
  guardian: [{ id: string }, GuardianSheet | null];
  monster: [{ id: string }, MonsterSheet | null];
  outcome: [None, Outcome];
  defeat: [None, Defeat | null];
  /** The text of the game's recording file. */
  recording: [None, string];

  /** False without WebGL 2. After a lost context comes back, call it again. */
  attachCanvas: [{ selector: string }, boolean];
  detachCanvas: [None, null];
  setCamera: [Camera, null];
  /** The next frame rebuilds the scene. The game is left as it is. */
  setStyle: [{ era: Era; quality: Quality }, null];
  setOverlay: [Overlay, null];
  /** Glides to it. */
  setAmbiance: [{ ambiance: Ambiance }, null];
  setReducedMotion: [{ reduced: boolean }, null];
  /** Paints the level's whole cartoon ground, to time it. It needs no canvas. */
  paintCartoonGround: [None, { width: number; height: number; milliseconds: number }];
  /** Of the last frame drawn. */
  frameStats: [None, FrameStats];
  /** Both are null without a canvas. `height` and `slack` are in cells. */
  toScreen: [Point & { height: number }, Point | null];
  pick: [Point & { slack: number }, Picked | null];
}

/** What `loadContent` reads, relative to the data folder. */
export const contentFiles = [
  "numbers.json",
  "characters.json",
  "campaign.json",
  "looks.json",
  ...["pixel", "cartoon", "voxel"].flatMap((era) => [`${era}/ambiances.json`, `${era}/textures.json`]),
];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Gardiens {
  readonly #exports: Exports;

  constructor(exports: Exports) {
    this.#exports = exports;
  }

  /** Throws on a call that is out of order or malformed: that is a bug of the page. */
  call<Name extends keyof Calls>(name: Name, args: Calls[Name][0], bytes?: Uint8Array): Calls[Name][1] {
    const module = this.#exports;
    const json = encoder.encode(JSON.stringify({ name, args }));
    const inbox = module._inbox(json.length + (bytes?.length ?? 0));
    module.HEAPU8.set(json, inbox);
    if (bytes) module.HEAPU8.set(bytes, inbox + json.length);
    module._call(json.length);

    const start = module._reply();
    const reply = JSON.parse(decoder.decode(module.HEAPU8.subarray(start, start + module._replySize())));
    if ("fault" in reply) throw new Error(`${name}: ${reply.fault}`);
    return reply.answer;
  }

  /** Lets `seconds` go by, then draws if asked to. */
  frame(seconds: number, draw = true): void {
    this.#exports._frame(seconds, Number(draw));
  }

  get heapBytes(): number {
    return this.#exports.HEAPU8.length;
  }

  /** Null stands for a file that could not be fetched: whoever reads it reports it. */
  putFile(name: string, bytes: Uint8Array | null): void {
    if (bytes) this.call("putFile", { name }, bytes);
  }

  checkLevel(name: string, bytes: Uint8Array | null): Loaded<Level> {
    this.putFile(name, bytes);
    return this.call("checkLevel", { name });
  }

  /** Null for an unknown character. */
  portrait(request: PortraitRequest): Picture | null {
    return this.#pictures(this.call("portrait", request))[0] ?? null;
  }

  /** The frames of a character's walk or idle loop, all of one size. */
  parade(request: PortraitRequest): Picture[] {
    return this.#pictures(this.call("parade", request));
  }

  emblem(request: EmblemRequest): Picture | null {
    return this.#pictures(this.call("emblem", request))[0] ?? null;
  }

  /** Of the last sound rendered: all of the left channel, then all of the right. */
  samples(): Float32Array<ArrayBuffer> {
    const start = this.#exports._bytes();
    return new Float32Array(this.#exports.HEAPU8.slice(start, start + this.#exports._bytesSize()).buffer);
  }

  #pictures({ width, height, frames }: Film): Picture[] {
    const start = this.#exports._bytes();
    const size = this.#exports._bytesSize() / frames;
    return Array.from({ length: frames }, (_, index) => {
      const view = this.#exports.HEAPU8.subarray(start + index * size, start + (index + 1) * size);
      return { width, height, pixels: new Uint8ClampedArray(view) };
    });
  }
}
