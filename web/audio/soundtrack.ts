// Effects, music and ambience, asked for by their ids in a game's data/sound.
// The game never waits for them, and plays on without them.
import { effect } from "@preact/signals";
import { clipOf } from "web/audio/clip";
import { ClipShelf } from "web/audio/clip_shelf";
import { loadSound } from "web/audio/load_sound";
import { barOf, MusicStream } from "web/audio/music_stream";
import { AudioOutput } from "web/audio/output";
import { asRendered, Drone, Voice } from "web/audio/playback";
import { warnOfSilence } from "web/audio/silence";
import type { SoundCalls, SoundModule } from "web/audio/sound_calls";
import type { RemoteModule } from "web/module/remote_module";

export interface SoundtrackParts {
  /** The page's own instance. */
  module: SoundModule;
  wasmBinary: Uint8Array;
  /** Its script calls `answerCalls`. */
  worker: Worker;
}

const musicFadeSeconds = 0.5;
/** An effect that took longer to render has missed its picture. */
const latestMilliseconds = 250;

export class Soundtrack {
  readonly #module: SoundModule;
  readonly #output: AudioOutput;
  #renderer: RemoteModule<SoundCalls> | undefined;
  readonly #clips = new ClipShelf((id) => this.#renderEffect(id));
  /** Gives the ids of the effects: none if the sound could not be loaded. */
  readonly #opened: Promise<string[]>;
  /** The same, once they are known. */
  #ids: string[] = [];
  #mood: string | null = null;
  #music: MusicStream<string> | undefined;
  readonly #loops = new Map<string, { gain: number; drone: Drone; clip?: Promise<AudioBuffer> }>();

  constructor({ module, wasmBinary, worker }: SoundtrackParts) {
    this.#module = module;
    this.#output = new AudioOutput();
    this.#opened = this.#open(worker, wasmBinary).catch((error: unknown) => {
      warnOfSilence(error);
      return [];
    });
    effect(() => {
      if (this.#output.buses.value) void this.#opened.then(() => this.#follow());
    });
  }

  has(id: string): boolean {
    return this.#ids.includes(id);
  }

  /** Has effects rendered ahead of their use, one at a time, so that nothing urgent waits behind them all. */
  async prepare(isWanted: (id: string) => boolean): Promise<void> {
    try {
      for (const id of (await this.#opened).filter(isWanted)) await this.#clips.get(id);
    } catch (error) {
      warnOfSilence(error);
    }
  }

  /** Gives null when it is not played: nothing can be heard, or it is at its limit. */
  async play(id: string, pan = 0): Promise<Voice | null> {
    if (!this.#isOpen || !this.#output.live) return null;
    const asked = performance.now();
    try {
      const playback = this.#module.call("admitEffect", { effect: id, pan, seconds: asked / 1000 });
      if (!playback) return null;
      const clip = await this.#clips.get(id);
      const bus = this.#output.live?.effects;
      return bus && performance.now() - asked < latestMilliseconds ? new Voice(bus, clip, playback) : null;
    } catch (error) {
      warnOfSilence(error);
      return null;
    }
  }

  /** From the next bar line. Null stops the music. */
  setMood(mood: string | null): void {
    if (mood === this.#mood) return;
    this.#mood = mood;
    this.#followMood();
  }

  /** Holds an effect that has a `boucle` at this gain, as ambience. */
  setLoop(id: string, gain: number): void {
    const loop = this.#loops.get(id) ?? { gain: 0, drone: new Drone() };
    if (gain === loop.gain) return;
    this.#loops.set(id, Object.assign(loop, { gain }));
    this.#followLoops();
  }

  get #isOpen(): boolean {
    return this.#ids.length > 0;
  }

  get #loadedRenderer(): RemoteModule<SoundCalls> {
    if (!this.#renderer) throw new Error("the sound is not loaded");
    return this.#renderer;
  }

  async #open(worker: Worker, wasmBinary: Uint8Array): Promise<string[]> {
    const { book, renderer } = await loadSound<string[], SoundCalls>(this.#module, worker, wasmBinary);
    this.#renderer = renderer;
    this.#ids = book;
    return book;
  }

  #follow(): void {
    this.#followMood();
    this.#followLoops();
  }

  #followMood(): void {
    const bus = this.#isOpen ? this.#output.buses.peek()?.music : undefined;
    if (this.#mood === null) {
      this.#music?.stop(musicFadeSeconds);
      this.#music = undefined;
    } else if (this.#music) {
      this.#music.change(this.#mood);
    } else if (bus) {
      const renderBar = async (mood: string, after: number | null, kept: number[]) =>
        barOf(await this.#loadedRenderer.callForBytes("renderBar", { mood, after, kept }));
      this.#music = new MusicStream(bus, renderBar, this.#mood);
    }
  }

  #followLoops(): void {
    const bus = this.#isOpen ? this.#output.buses.peek()?.ambience : undefined;
    if (!bus) return;
    for (const [id, loop] of this.#loops) {
      loop.clip ??= this.#renderEffect(id);
      loop.clip.then(
        (clip) => loop.drone.follow(bus, clip, { ...asRendered, gain: loop.gain }),
        warnOfSilence,
      );
    }
  }

  async #renderEffect(effect: string): Promise<AudioBuffer> {
    return clipOf(await this.#loadedRenderer.callForBytes("renderEffect", { effect }));
  }
}
