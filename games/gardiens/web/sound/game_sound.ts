// The sound of a game, played or watched. The game never waits for it, and plays on without it.
import { effect } from "@preact/signals";
import type { Spectacle } from "games/gardiens/web/game/state/spectacle";
import type { InterfaceEffect, Mood } from "games/gardiens/web/module/sound_types";
import type { Era } from "games/gardiens/web/module/types";
import { Band, isJingle } from "games/gardiens/web/sound/band";
import { Synthesiser } from "games/gardiens/web/sound/synthesiser";
import { AudioOutput } from "web/audio/output";
import { Drone, Voice } from "web/audio/playback";
import { warnOfSilence } from "web/audio/silence";
import { listenToMuteKey } from "web/options/sound_controls";

export class GameSound {
  readonly #output: AudioOutput;
  /** By effect. After a change of era, each is replaced as its new version comes. */
  readonly #clips = new Map<string, AudioBuffer>();
  readonly #hum = new Drone();
  #synthesiser: Synthesiser | undefined;
  #band: Band | undefined;
  #playing: { era: Era; mood: Mood } | undefined;

  constructor(
    readonly spectacle: Spectacle,
    wasmBinary: Uint8Array,
  ) {
    this.#output = new AudioOutput({ isMuffled: () => spectacle.isMuffled });
    listenToMuteKey();
    Synthesiser.open(spectacle.match.gardiens, wasmBinary).then((synthesiser) => {
      this.#synthesiser = synthesiser;
      effect(() => void this.#renderEffects(synthesiser, spectacle.staging.era.value).catch(warnOfSilence));
    }, warnOfSilence);
  }

  /** To be called after each frame: effects start with the picture of their event. */
  tick(asked: InterfaceEffect[] = []): void {
    const synthesiser = this.#synthesiser;
    if (!synthesiser) return;
    const seconds = performance.now() / 1000;
    const { cues, mood, hum } = this.spectacle.match.gardiens.call("takeSound", { seconds, asked });
    const buses = this.#output.live;
    if (!buses) return;

    for (const cue of cues) {
      const clip = this.#clips.get(cue.effect);
      if (clip) new Voice(buses.effects, clip, cue);
    }
    const humClip = this.#clips.get(synthesiser.book.hum);
    if (humClip && this.spectacle.isRunning.peek()) this.#hum.follow(buses.effects, humClip, hum);
    else this.#hum.stop();

    this.#band ??= new Band(synthesiser, buses.music);
    this.#conduct(this.#band, this.spectacle.staging.era.peek(), mood);
  }

  #conduct(band: Band, era: Era, mood: Mood): void {
    if (mood === this.#playing?.mood && (era === this.#playing.era || isJingle(mood))) return;
    this.#playing = { era, mood };
    if (isJingle(mood)) band.playJingle(era, mood).catch(warnOfSilence);
    else band.playTheme({ era, mood });
  }

  /** One at a time, so that a bar of music never waits behind them all. */
  async #renderEffects(synthesiser: Synthesiser, era: Era): Promise<void> {
    for (const { id } of synthesiser.book.effects) {
      const clip = await synthesiser.effect(era, id);
      if (era !== this.spectacle.staging.era.peek()) return;
      this.#clips.set(id, clip);
    }
  }
}
