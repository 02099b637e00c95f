// The two campers' faces and speech bubbles.
import { signal } from "@preact/signals";
import type { Mood } from "games/camping/web/art/portrait";
import type { Camper } from "games/camping/web/module/types";
import banter from "games/camping/web/show/banter.json";
import type { Opponent } from "games/camping/web/store/options";
import type { Character } from "games/camping/web/texts";
import type { Soundtrack } from "web/audio/soundtrack";
import type { Text } from "web/language";

export type Occasion = keyof (typeof banter)[Character];

/** The face that each occasion calls for, and how often it is worth a word. */
const reactions: Record<Occasion, { mood: Mood; chance: number }> = {
  hello: { mood: "smug", chance: 1 },
  settles: { mood: "glad", chance: 0.15 },
  attacks: { mood: "smug", chance: 0.25 },
  isHit: { mood: "hurt", chance: 0.3 },
  drinks: { mood: "tipsy", chance: 0.35 },
  isDrained: { mood: "hurt", chance: 0.5 },
  bins: { mood: "thinking", chance: 0.6 },
  special: { mood: "glad", chance: 1 },
  skips: { mood: "headache", chance: 1 },
};

const faceMilliseconds = 1500;
const speechMilliseconds = 3400;

export class Actor {
  /** A passing one. Without it, the state of the game decides. */
  readonly mood = signal<Mood | null>(null);
  readonly speech = signal<Text | null>(null);
  readonly #sound: Soundtrack;
  /** Lines come in turn, so that none is heard again before the others. */
  readonly #nextLines = new Map<Occasion, number>();
  #faceTimer: number | undefined;

  constructor(
    readonly character: Character,
    sound: Soundtrack,
  ) {
    this.#sound = sound;
  }

  react(occasion: Occasion): void {
    const { mood, chance } = reactions[occasion];
    this.mood.value = mood;
    clearTimeout(this.#faceTimer);
    this.#faceTimer = window.setTimeout(() => {
      this.mood.value = null;
    }, faceMilliseconds);
    if (!this.speech.peek() && Math.random() < chance) this.#say(occasion);
  }

  #say(occasion: Occasion): void {
    const lines = banter[this.character][occasion];
    const line = this.#nextLines.get(occasion) ?? Math.floor(Math.random() * lines.length);
    this.#nextLines.set(occasion, (line + 1) % lines.length);
    this.speech.value = lines[line] ?? null;
    void this.#sound.play(`voice:${this.character}`, this.character === "player" ? -0.5 : 0.5);
    setTimeout(() => {
      this.speech.value = null;
    }, speechMilliseconds);
  }
}

export type Cast = Record<Camper, Actor>;

export function castOf(opponent: Opponent, sound: Soundtrack): Cast {
  return { blue: new Actor("player", sound), red: new Actor(opponent, sound) };
}

export const neighbourOf = (camper: Camper): Camper => (camper === "blue" ? "red" : "blue");
