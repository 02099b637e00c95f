// Sounds, rendered in a worker.
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import { type EffectBook, type Jingle, soundFiles, type Theme } from "games/gardiens/web/module/sound_types";
import type { Era } from "games/gardiens/web/module/types";
import type { SoundAnswer, SoundRequest } from "games/gardiens/web/sound/worker";
import { clipOf } from "web/audio/clip";
import type { RenderBar } from "web/audio/music_stream";
import { fetchData } from "web/module/load";
import { AskedWorker } from "web/module/worker";
import { ReportError } from "web/problems";

export interface ThemeWish {
  era: Era;
  mood: Theme;
}

export class Synthesiser {
  readonly #worker = new AskedWorker<SoundRequest, SoundAnswer>(
    new Worker(new URL("./worker.ts", import.meta.url)),
  );

  private constructor(readonly book: EffectBook) {}

  /** Also gives the page's own module the effects. Throws when a file is missing or refused. */
  static async open(gardiens: Gardiens, wasmBinary: Uint8Array): Promise<Synthesiser> {
    const files = await Promise.all(
      soundFiles.map(async (path): Promise<[string, Uint8Array | null]> => [path, await fetchData(path)]),
    );
    for (const [path, bytes] of files) gardiens.putFile(path, bytes);
    const book = gardiens.call("loadEffects", {});
    if (!book.value) throw new ReportError(book);
    const synthesiser = new Synthesiser(book.value);
    const { report } = await synthesiser.#worker.ask({ name: "open", wasmBinary, files });
    if (report?.errors.length) throw new ReportError(report);
    return synthesiser;
  }

  async effect(era: Era, effect: string): Promise<AudioBuffer> {
    return (await this.#render({ name: "renderEffect", args: { era, effect } })).clip;
  }

  async jingle(era: Era, mood: Jingle): Promise<AudioBuffer> {
    return (await this.#render({ name: "renderJingle", args: { era, mood } })).clip;
  }

  readonly bar: RenderBar<ThemeWish> = (wish, after, kept) =>
    this.#render({ name: "renderBar", args: { ...wish, after, kept } });

  async #render(request: SoundRequest) {
    const { samples, take = 0 } = await this.#worker.ask(request);
    if (!samples) throw new Error(`${request.name} gave no sound`);
    return { take, clip: clipOf(samples) };
  }
}
