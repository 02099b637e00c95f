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
import { type CommonCalls, type None, WasmModule } from "web/module/wasm_module";

type FileName = { name: string };
type Film = { width: number; height: number; frames: number };

/** Each call's arguments, then its answer. */
export interface Calls extends CommonCalls, SoundCalls {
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

export class Gardiens extends WasmModule<Calls> {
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

  #pictures({ width, height, frames }: Film): Picture[] {
    const all = new Uint8ClampedArray(this.bytes().buffer);
    const size = all.length / frames;
    return Array.from({ length: frames }, (_, index) => ({
      width,
      height,
      pixels: all.slice(index * size, (index + 1) * size),
    }));
  }
}
