// What the sound workshop is playing, at the default volumes: those at which it measures.
import { effect, signal } from "@preact/signals";
import type { EffectBook, Mood, Theme } from "games/gardiens/web/module/sound_types";
import type { Era } from "games/gardiens/web/module/types";
import { isJingle } from "games/gardiens/web/sound/band";
import type { Files, Version, Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { loadSound, mixSituation } from "games/gardiens/web/workshop/hearing/studies";
import type { SituationId } from "games/gardiens/web/workshop/module/hearing/calls";
import type { RemoteWorkshop } from "games/gardiens/web/workshop/module/workshop";
import { clipOf } from "web/audio/clip";
import { barOf, MusicStream, type RenderBar } from "web/audio/music_stream";
import { AudioOutput, type Buses } from "web/audio/output";
import { asRendered, Voice } from "web/audio/playback";

/** What goes on for a while. There is one at a time. */
export type Programme = { version: Version; era: Era } & ({ mood: Mood } | { situation: SituationId });

const humMilliseconds = 2000;

export class Loudspeaker {
  readonly programme = signal<Programme | undefined>(undefined);
  readonly isAmidMusic = signal(false);
  /** Whether a sound was asked for, and the browser had no way to play it. */
  readonly isUnheard = signal(false);
  readonly #output = new AudioOutput({ gainOf: () => 1 });

  constructor(
    readonly book: Workbook,
    readonly worker: RemoteWorkshop,
    readonly catalogue: EffectBook,
  ) {
    effect(() => {
      const [programme, buses] = [this.programme.value, this.#output.buses.value];
      if (!programme || !buses) return;
      if ("mood" in programme && !isJingle(programme.mood))
        return this.#stream(buses, programme, programme.mood);
      return this.#playOnce(buses, programme);
    });
  }

  isPlaying(programme: Programme): boolean {
    return JSON.stringify(programme) === JSON.stringify(this.programme.value);
  }

  toggle(programme: Programme): void {
    this.programme.value = this.isPlaying(programme) || !this.#openBuses() ? undefined : programme;
  }

  stop(): void {
    this.programme.value = undefined;
  }

  /** Amid the music, it is held to its limit and varied, as in a game. */
  async playEffect(version: Version, era: Era, effect: string): Promise<void> {
    const buses = this.#openBuses();
    if (!buses) return;
    const music: Programme = { version, era, mood: "wave" };
    const isAmidMusic = this.isAmidMusic.value;
    if (isAmidMusic && !this.isPlaying(music)) this.toggle(music);
    const worker = loadSound(this.worker, this.book[version].value);
    const [playback, rendered] = await Promise.all([
      isAmidMusic ? worker.call("admitEffect", { effect, seconds: performance.now() / 1000 }) : asRendered,
      worker.callForBytes("renderEffect", { era, effect }),
    ]);
    if (!playback) return;
    const loop = effect === this.catalogue.hum;
    const voice = new Voice(buses.effects, clipOf(rendered), playback, { loop });
    if (loop) setTimeout(() => voice.stop(this.catalogue.themeFadeSeconds), humMilliseconds);
  }

  #openBuses(): Buses | null {
    const buses = this.#output.buses.peek();
    this.isUnheard.value = !buses;
    return buses;
  }

  /** An edit is heard from the next bar line. Gives what stops it. */
  #stream(buses: Buses, { version, era }: Programme, mood: Theme): () => void {
    const renderBar: RenderBar<Files> = async (files, after, kept) =>
      barOf(await loadSound(this.worker, files).callForBytes("renderBar", { era, mood, after, kept }));
    const files = this.book[version];
    const stream = new MusicStream(buses.music, renderBar, files.peek());
    const unfollow = files.subscribe((edited) => stream.change(edited));
    return () => {
      unfollow();
      stream.stop(this.catalogue.themeFadeSeconds);
    };
  }

  #playOnce(buses: Buses, programme: Programme): () => void {
    let voice: Voice | undefined;
    const isWanted = () => this.programme.peek() === programme;
    const play = async () => {
      const clip = await this.#render(programme, isWanted);
      if (!clip || !isWanted()) return;
      voice = new Voice(buses.music, clip, asRendered);
      await voice.ended;
    };
    play().finally(() => isWanted() && this.stop());
    return () => voice?.stop(this.catalogue.themeFadeSeconds);
  }

  async #render(programme: Programme, isWanted: () => boolean): Promise<AudioBuffer | undefined> {
    const worker = loadSound(this.worker, this.book[programme.version].peek());
    if ("situation" in programme) {
      const isMixed = (await mixSituation(worker, programme, isWanted)) && isWanted();
      return isMixed ? clipOf(await worker.callForBytes("renderSituationHeard", {})) : undefined;
    }
    const { era, mood } = programme;
    return isJingle(mood) ? clipOf(await worker.callForBytes("renderJingle", { era, mood })) : undefined;
  }
}
