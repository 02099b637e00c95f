// Sounds, rendered in a worker.
import type { Gouter } from "games/gouter/web/module/gouter";
import type { Haste, SoundBook, SoundCalls } from "games/gouter/web/module/sound_types";
import { clipOf } from "web/audio/clip";
import { loadSound } from "web/audio/load_sound";
import { barOf, type RenderBar } from "web/audio/music_stream";
import type { RemoteModule } from "web/module/remote_module";

export class Synthesiser {
  /** It fills up as `renderClips` goes. */
  readonly clips: AudioBuffer[] = [];

  private constructor(
    readonly book: SoundBook,
    private readonly renderer: RemoteModule<SoundCalls>,
  ) {}

  /** Also gives the page's own module the effects. Throws when a file is missing or refused. */
  static async open(gouter: Gouter, wasmBinary: Uint8Array): Promise<Synthesiser> {
    const worker = new Worker(new URL("../module/worker.ts", import.meta.url));
    const { book, renderer } = await loadSound<SoundBook, SoundCalls>(gouter, worker, wasmBinary);
    return new Synthesiser(book, renderer);
  }

  /** One at a time, so that a bar of music never waits behind them all. */
  async renderClips(): Promise<void> {
    for (let clip = 0; clip < this.book.clips; clip++)
      this.clips.push(clipOf(await this.renderer.callForBytes("renderClip", { clip })));
  }

  readonly bar: RenderBar<Haste> = async (haste, after, kept) =>
    barOf(await this.renderer.callForBytes("renderBar", { haste, after, kept }));
}
