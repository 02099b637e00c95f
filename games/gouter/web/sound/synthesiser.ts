// Sounds, rendered in a worker.
import type { Gouter } from "games/gouter/web/module/gouter";
import type { Haste, SoundBook } from "games/gouter/web/module/sound_types";
import type { SoundAnswer, SoundRequest } from "games/gouter/web/sound/worker";
import { clipOf } from "web/audio/clip";
import type { RenderBar } from "web/audio/music_stream";
import { fetchData } from "web/module/load";
import { AskedWorker } from "web/module/worker";
import { ReportError } from "web/problems";

export class Synthesiser {
  readonly #worker = new AskedWorker<SoundRequest, SoundAnswer>(
    new Worker(new URL("./worker.ts", import.meta.url)),
  );
  /** It fills up as `renderClips` goes. */
  readonly clips: AudioBuffer[] = [];

  private constructor(readonly book: SoundBook) {}

  /** Also gives the page's own module the effects. Throws when a file is missing or refused. */
  static async open(gouter: Gouter, wasmBinary: Uint8Array): Promise<Synthesiser> {
    const files = await Promise.all(
      gouter
        .call("soundFiles", {})
        .map(async (path): Promise<[string, Uint8Array | null]> => [path, await fetchData(path)]),
    );
    for (const [path, bytes] of files) gouter.putFile(path, bytes);
    const book = gouter.call("loadSound", {});
    if (!book.value) throw new ReportError(book);
    const synthesiser = new Synthesiser(book.value);
    await synthesiser.#worker.ask({ name: "open", wasmBinary, files });
    return synthesiser;
  }

  /** One at a time, so that a bar of music never waits behind them all. */
  async renderClips(): Promise<void> {
    for (let clip = 0; clip < this.book.clips; clip++)
      this.clips.push((await this.#render({ name: "renderClip", args: { clip } })).clip);
  }

  readonly bar: RenderBar<Haste> = (haste, after, kept) =>
    this.#render({ name: "renderBar", args: { haste, after, kept } });

  async #render(request: SoundRequest) {
    const { samples, take = 0 } = await this.#worker.ask(request);
    if (!samples) throw new Error(`${request.name} gave no sound`);
    return { take, clip: clipOf(samples) };
  }
}
