// What the sound room is playing.
import { computed, signal } from "@preact/signals";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Cue, Mood } from "games/gardiens/web/module/sound_types";
import type { Era } from "games/gardiens/web/module/types";
import { Band, isJingle } from "games/gardiens/web/sound/band";
import type { Synthesiser } from "games/gardiens/web/sound/synthesiser";
import { AudioOutput } from "web/audio/output";
import { Voice } from "web/audio/playback";

/** The hum is heard as a beam heats, then for a moment at full heat. */
const humming = { steps: 40, stepsToHeat: 28, stepMilliseconds: 70, fadeSeconds: 0.15 };

const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Jukebox {
  readonly music = signal<{ era: Era; mood: Mood } | null>(null);
  readonly isMuffled = signal(false);
  /** Whether a sound was asked for, and the browser had no way to play it. */
  readonly isUnheard = signal(false);
  readonly #output = new AudioOutput({ isMuffled: () => this.isMuffled.value });

  readonly #band = computed(() => {
    const buses = this.#output.buses.value;
    return buses && new Band(this.synthesiser, buses.music);
  });

  /** Listens to the music, whatever its volume. */
  readonly analyser = computed(() => {
    const buses = this.#output.buses.value;
    const analyser =
      buses && new AnalyserNode(buses.context, { minDecibels: -85, smoothingTimeConstant: 0.7 });
    if (analyser) buses.music.connect(analyser);
    return analyser;
  });

  constructor(
    readonly gardiens: Gardiens,
    readonly synthesiser: Synthesiser,
  ) {}

  /** As in a game, one theme gives way to another on a bar line. What is playing stops. */
  async toggleMusic(era: Era, mood: Mood): Promise<void> {
    const band = this.#band.value;
    this.isUnheard.value = !band;
    if (!band) return;
    const before = this.music.value;
    const wish = before?.era === era && before.mood === mood ? null : { era, mood };
    this.music.value = wish;
    if (!wish) return band.stop();
    if (!isJingle(mood)) return band.playTheme({ era, mood });
    await band.playJingle(era, mood);
    if (this.music.value === wish) this.music.value = null;
  }

  /** Settles once it has been heard. */
  async playEffect(era: Era, cue: Cue): Promise<void> {
    const bus = this.#output.buses.value?.effects;
    this.isUnheard.value = !bus;
    if (!bus) return;
    const clip = await this.synthesiser.effect(era, cue.effect);
    if (cue.effect !== this.synthesiser.book.hum) return new Voice(bus, clip, cue).ended;

    const hum = new Voice(bus, clip, { ...cue, gain: 0 }, { loop: true });
    for (let step = 0; step < humming.steps; step++) {
      hum.slideTo(this.gardiens.call("hum", { heat: Math.min(step / humming.stepsToHeat, 1) }));
      await wait(humming.stepMilliseconds);
    }
    hum.stop(humming.fadeSeconds);
  }
}
