// The way to the loudspeakers:
//
//   music ── door ── volume ──┐
//   ambience ─────── volume ──┤
//   effects ──────── volume ──┴── limiter ── out
import { effect, signal } from "@preact/signals";
import { sampleRate } from "web/audio/clip";
import { chosenGain, type VolumeName } from "web/options/options";

/** Where sounds are plugged in. */
export interface Buses {
  context: AudioContext;
  music: AudioNode;
  effects: AudioNode;
  ambience: AudioNode;
}

/** Both may read signals, and are followed. */
export interface Levels {
  /** The player's volumes, unless a tool must sound the same for everyone. */
  gainOf(bus: VolumeName): number;
  /** The music is heard as through a door. */
  isMuffled(): boolean;
}

/** The events that browsers take for a gesture, between them. */
const gestures = ["pointerup", "touchend", "click", "keydown"];
const doorHertz = 650;
const limiterSettings = { threshold: -1, knee: 0, ratio: 20, attack: 0.002, release: 0.15 };
/** Web Audio's compressor lifts all that it passes, by 0.6 of what it takes from a full-scale sound. */
const makeUpDecibels = -0.6 * limiterSettings.threshold * (1 - 1 / limiterSettings.ratio);

/** Moves a parameter without a click. `seconds` is the time constant. */
export function slide(context: BaseAudioContext, parameter: AudioParam, value: number, seconds = 0.03): void {
  parameter.setTargetAtTime(value, context.currentTime, seconds);
}

function wire(context: AudioContext, { gainOf, isMuffled }: Levels): Buses {
  const newGain = (gain: number) => new GainNode(context, { gain });
  const [input, open, shut] = [newGain(1), newGain(1), newGain(0)];
  const [music, effects] = [newGain(gainOf("music")), newGain(gainOf("effects"))];
  const ambience = newGain(gainOf("ambience"));
  const limiter = new DynamicsCompressorNode(context, limiterSettings);
  input.connect(open).connect(music);
  input
    .connect(new BiquadFilterNode(context, { frequency: doorHertz, Q: -3 }))
    .connect(shut)
    .connect(music);
  for (const bus of [music, effects, ambience]) bus.connect(limiter);
  limiter.connect(newGain(10 ** (-makeUpDecibels / 20))).connect(context.destination);

  effect(() => {
    slide(context, music.gain, gainOf("music"));
    slide(context, effects.gain, gainOf("effects"));
    slide(context, ambience.gain, gainOf("ambience"));
    slide(context, open.gain, Number(!isMuffled()), 0.08);
    slide(context, shut.gain, Number(isMuffled()), 0.08);
  });
  return { context, music: input, effects, ambience };
}

export class AudioOutput {
  /** Null until the first gesture, and for as long as the browser refuses to make sound. */
  readonly buses = signal<Buses | null>(null);

  constructor({ gainOf = chosenGain, isMuffled = () => false }: Partial<Levels> = {}) {
    const onGesture = () => {
      try {
        this.buses.value ??= wire(new AudioContext({ sampleRate }), { gainOf, isMuffled });
      } catch {
        return; // No device: the page plays on, and the next gesture tries again.
      }
      this.#followVisibility();
    };
    // Every gesture, not just the first: a phone call stops the context too.
    for (const gesture of gestures) addEventListener(gesture, onGesture, { capture: true });
    document.addEventListener("visibilitychange", () => this.#followVisibility());
  }

  /** Null while nothing can be heard. Sounds started then would all burst out later. */
  get live(): Buses | null {
    const buses = this.buses.peek();
    return buses?.context.state === "running" ? buses : null;
  }

  #followVisibility(): void {
    const context = this.buses.peek()?.context;
    // A refusal leaves it as it was, until the next gesture.
    (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
  }
}
