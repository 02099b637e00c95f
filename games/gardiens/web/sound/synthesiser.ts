// Sounds, rendered in a worker.
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import {
  type EffectBook,
  type Jingle,
  type SoundCalls,
  soundFiles,
  type Theme,
} from "games/gardiens/web/module/sound_types";
import type { Era } from "games/gardiens/web/module/types";
import { clipOf } from "web/audio/clip";
import { barOf, type RenderBar } from "web/audio/music_stream";
import { putDataFiles } from "web/module/load";
import { RemoteModule } from "web/module/remote_module";
import { ReportError } from "web/problems";

export interface ThemeWish {
  era: Era;
  mood: Theme;
}

export class Synthesiser {
  private constructor(
    readonly book: EffectBook,
    private readonly renderer: RemoteModule<SoundCalls>,
  ) {}

  /** Also gives the page's own module the effects. Throws when a file is missing or refused. */
  static async open(gardiens: Gardiens, wasmBinary: Uint8Array): Promise<Synthesiser> {
    const files = await putDataFiles(gardiens, soundFiles);
    const book = gardiens.call("loadEffects", {});
    if (!book.value) throw new ReportError(book);
    const worker = new Worker(new URL("../module/worker.ts", import.meta.url));
    const renderer = new RemoteModule<SoundCalls>(worker, wasmBinary, files);
    renderer.tell("loadEffects", {});
    const orchestras = await renderer.call("loadOrchestras", {});
    if (!orchestras.ok) throw new ReportError(orchestras);
    return new Synthesiser(book.value, renderer);
  }

  async effect(era: Era, effect: string): Promise<AudioBuffer> {
    return clipOf(await this.renderer.callForBytes("renderEffect", { era, effect }));
  }

  async jingle(era: Era, mood: Jingle): Promise<AudioBuffer> {
    return clipOf(await this.renderer.callForBytes("renderJingle", { era, mood }));
  }

  readonly bar: RenderBar<ThemeWish> = async (wish, after, kept) =>
    barOf(await this.renderer.callForBytes("renderBar", { ...wish, after, kept }));
}
