// Plays the music that is asked for: a theme for as long as it is wanted, or a jingle once.
import { type Jingle, jingles, type Mood } from "games/gardiens/web/module/sound_types";
import type { Era } from "games/gardiens/web/module/types";
import type { Synthesiser, ThemeWish } from "games/gardiens/web/sound/synthesiser";
import { MusicStream } from "web/audio/music_stream";
import { asRendered, Voice } from "web/audio/playback";

export const isJingle = (mood: Mood): mood is Jingle => jingles.some((jingle) => jingle === mood);

export class Band {
  #stream: MusicStream<ThemeWish> | undefined;
  #jingle: { voice?: Voice } | undefined;

  constructor(
    readonly synthesiser: Synthesiser,
    readonly bus: AudioNode,
  ) {}

  /** A theme that is playing changes at its next bar line. */
  playTheme(wish: ThemeWish): void {
    if (this.#jingle) this.stop();
    if (this.#stream) this.#stream.change(wish);
    else this.#stream = new MusicStream(this.bus, this.synthesiser.bar, wish);
  }

  /** Settles once it has been heard, or cut short. */
  async playJingle(era: Era, mood: Jingle): Promise<void> {
    this.stop();
    const jingle: { voice?: Voice } = {};
    this.#jingle = jingle;
    const clip = await this.synthesiser.jingle(era, mood);
    if (this.#jingle !== jingle) return;
    jingle.voice = new Voice(this.bus, clip, asRendered);
    await jingle.voice.ended;
  }

  stop(): void {
    const { themeFadeSeconds } = this.synthesiser.book;
    this.#stream?.stop(themeFadeSeconds);
    this.#jingle?.voice?.stop(themeFadeSeconds);
    this.#stream = undefined;
    this.#jingle = undefined;
  }
}
