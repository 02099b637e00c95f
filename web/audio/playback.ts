// Plays rendered clips. engine/audio/playback.hpp does the same for the measures.
import { slide } from "web/audio/output";

export interface Playback {
  gain: number;
  /** From -1, left, to 1, right. */
  pan: number;
  /** 2 is an octave higher, and half as long. */
  rate: number;
}

export const asRendered: Playback = { gain: 1, pan: 0, rate: 1 };

const slideSeconds = 0.05;

/** Brings a gain down to silence. */
export function fadeOut({ context, gain }: GainNode, seconds: number): void {
  gain.cancelScheduledValues(context.currentTime);
  gain.setValueAtTime(gain.value, context.currentTime);
  gain.linearRampToValueAtTime(0, context.currentTime + seconds);
}

/** One clip, which starts at once. */
export class Voice {
  readonly #source: AudioBufferSourceNode;
  readonly #volume: GainNode;
  readonly #panner: StereoPannerNode;
  /** Settles once the clip is over. */
  readonly ended: Promise<void>;

  constructor(bus: AudioNode, buffer: AudioBuffer, { gain, pan, rate }: Playback, { loop = false } = {}) {
    this.#source = new AudioBufferSourceNode(bus.context, { buffer, loop, playbackRate: rate });
    this.#volume = new GainNode(bus.context, { gain });
    this.#panner = new StereoPannerNode(bus.context, { pan });
    this.#source.connect(this.#volume).connect(this.#panner).connect(bus);
    this.#source.start();
    this.ended = new Promise((resolve) => {
      this.#source.onended = () => resolve(this.#panner.disconnect());
    });
  }

  slideTo({ gain, pan, rate }: Playback): void {
    const { context } = this.#source;
    slide(context, this.#volume.gain, gain, slideSeconds);
    slide(context, this.#panner.pan, pan, slideSeconds);
    slide(context, this.#source.playbackRate, rate, slideSeconds);
  }

  stop(fadeSeconds: number): void {
    fadeOut(this.#volume, fadeSeconds);
    this.#source.stop(this.#source.context.currentTime + fadeSeconds);
  }
}

/** A clip that goes round for as long as it is given a gain. */
export class Drone {
  #playing: { voice: Voice; clip: AudioBuffer; playback: Playback } | null = null;

  follow(bus: AudioNode, clip: AudioBuffer, playback: Playback): void {
    if (playback.gain === 0 || this.#playing?.clip !== clip) this.stop();
    if (playback.gain === 0) return;
    const silent = { ...playback, gain: 0 };
    this.#playing ??= { voice: new Voice(bus, clip, silent, { loop: true }), clip, playback: silent };
    const { gain, pan, rate } = this.#playing.playback;
    if (gain !== playback.gain || pan !== playback.pan || rate !== playback.rate)
      this.#playing.voice.slideTo(playback);
    this.#playing.playback = playback;
  }

  stop(): void {
    this.#playing?.voice.stop(3 * slideSeconds);
    this.#playing = null;
  }
}
