// All the sound of the page. The game never waits for it, and plays on without it.
import type { Gouter } from "games/gouter/web/module/gouter";
import type { Cue, Haste, InterfaceEffect } from "games/gouter/web/module/sound_types";
import type { Room } from "games/gouter/web/module/types";
import { announcementOf } from "games/gouter/web/sound/announcements";
import { Synthesiser } from "games/gouter/web/sound/synthesiser";
import { MusicStream } from "web/audio/music_stream";
import { AudioOutput } from "web/audio/output";
import { Voice } from "web/audio/playback";
import { warnOfSilence } from "web/audio/silence";

const musicFadeSeconds = 0.3;

export class GameSound {
  readonly #gouter: Gouter;
  readonly #output: AudioOutput;
  #synthesiser: Synthesiser | undefined;
  #music: MusicStream<Haste> | undefined;
  /** The music waits for its end. */
  #fanfare: Voice | undefined;
  #room: Room | null = null;

  /** `gouter` has its content. `isMuffled` may read signals, and is followed. */
  constructor(gouter: Gouter, wasmBinary: Uint8Array, isMuffled: () => boolean) {
    this.#gouter = gouter;
    this.#output = new AudioOutput({ isMuffled });
    Synthesiser.open(gouter, wasmBinary)
      .then((synthesiser) => {
        this.#synthesiser = synthesiser;
        return synthesiser.renderClips();
      })
      .catch(warnOfSilence);
    addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest("button") && this.#ask("click"),
      { capture: true },
    );
  }

  /** To be called after each frame, and with null on leaving a room: effects start with their picture. */
  tick(room: Room | null): void {
    const before = this.#room;
    this.#room = room;
    const synthesiser = this.#synthesiser;
    if (!room || !synthesiser) {
      this.#stopMusic();
      return;
    }
    if (before && before !== room) this.#announce(announcementOf(before, room));
    const { cues, haste } = this.#gouter.call("hear", {});
    for (const cue of cues) this.#start(cue);

    const bus = this.#output.live?.music;
    const wish = room.phase === "round" ? haste : synthesiser.book.calm;
    if (room.phase === "countdown" || this.#fanfare) this.#stopMusic();
    else if (this.#music) this.#music.change(wish);
    else if (bus) this.#music = new MusicStream(bus, synthesiser.bar, wish);
  }

  play(effect: "ready" | "refuse"): void {
    this.#ask(effect);
  }

  /** A character shows off as it is picked. */
  greet(character: string): void {
    this.#ask(`special:${character}`);
  }

  #announce(effect: InterfaceEffect | null): void {
    const voice = effect && this.#ask(effect);
    if (!voice || (effect !== "round-end" && effect !== "trophies")) return;
    this.#fanfare = voice;
    void voice.ended.then(() => {
      if (this.#fanfare === voice) this.#fanfare = undefined;
    });
  }

  #ask(effect: InterfaceEffect): Voice | null {
    const cue = this.#synthesiser && this.#gouter.call("askEffect", { effect });
    return cue ? this.#start(cue) : null;
  }

  #start(cue: Cue): Voice | null {
    const bus = this.#output.live?.effects;
    const clip = this.#synthesiser?.clips[cue.clip];
    return bus && clip ? new Voice(bus, clip, cue) : null;
  }

  #stopMusic(): void {
    this.#music?.stop(musicFadeSeconds);
    this.#music = undefined;
  }
}
