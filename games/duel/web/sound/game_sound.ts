// All the sound of the page. The duel never waits for it, and plays on without it.
import type { Voice } from "web/audio/playback";
import type { SoundModule } from "web/audio/sound_calls";
import { Soundtrack } from "web/audio/soundtrack";

export interface SoundCue {
  moment: string;
  /** What `sound::effectOf` gives. Empty for none. */
  sound: string;
  /** From -1, left, to 1, right. */
  pan: number;
}

/** The effects that no event stands for. */
export type InterfaceEffect =
  | "select"
  | "card-pick"
  | "card-hover"
  | "refuse"
  | "undo"
  | "draft-pick"
  | "your-turn"
  | "end-turn"
  | "victory"
  | "defeat"
  | "draw";

export type Mood = "menu" | "duel" | "peril";

/** A skipped turn shows all at once, and only its end is heard. */
const mostInOneFrame = 4;
const contactSeconds = 0.04;
/** Of the screen's width, that the ears get. */
const panWidth = 0.6;

/** "fireball:" for "fireball:start", and empty for an effect that is not a card's. */
const cardPrefixOf = (effect: string) => effect.match(/^.*:(?=start$)/)?.[0] ?? "";

export class GameSound {
  readonly #soundtrack: Soundtrack;
  #flight: Promise<Voice | null> | undefined;

  constructor(duel: SoundModule, wasmBinary: Uint8Array) {
    this.#soundtrack = new Soundtrack({
      module: duel,
      wasmBinary,
      worker: new Worker(new URL("../module/worker.ts", import.meta.url)),
    });
    // The cards' effects are too many to keep: each is rendered as its card is played.
    void this.#soundtrack.prepare((id) => id.startsWith("interface:") || id.startsWith("move:"));
    addEventListener(
      "click",
      ({ target }) => {
        if (target instanceof Element && target.closest(".button"))
          void this.#soundtrack.play("interface:click");
      },
      { capture: true },
    );
  }

  /** To be called after each frame, so that effects start with their picture. */
  hear(cues: readonly SoundCue[]): void {
    const heard = new Set(cues.filter(({ sound }) => sound).slice(-mostInOneFrame));
    for (const cue of cues) {
      const { moment, sound, pan } = cue;
      // A skipped spell has no impact.
      if (moment === "impact" || moment === "shown") this.#endFlight();
      if (!heard.has(cue)) continue;
      const voice = this.#soundtrack.play(sound, pan * panWidth);
      if (moment === "flight") this.#flight = voice;
      const card = cardPrefixOf(sound);
      if (card) void this.#soundtrack.prepare((id) => id.startsWith(card));
    }
  }

  play(effect: InterfaceEffect): void {
    void this.#soundtrack.play(`interface:${effect}`);
  }

  /** Null stops the music. */
  setMood(mood: Mood | null): void {
    this.#soundtrack.setMood(mood);
  }

  /** Each from 0 to 1. The night's insects fall silent in the rain. */
  setWeather({ wind, rain }: { wind: number; rain: number }): void {
    this.#soundtrack.setLoop("ambience:forest", 1 - 0.8 * rain);
    this.#soundtrack.setLoop("ambience:wind", wind);
    this.#soundtrack.setLoop("ambience:rain", Math.sqrt(rain));
  }

  #endFlight(): void {
    void this.#flight?.then((voice) => voice?.stop(contactSeconds));
    this.#flight = undefined;
  }
}
