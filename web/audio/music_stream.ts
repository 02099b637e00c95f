// Keeps music scheduled well ahead of the ear, bar after bar, so that a busy page leaves no gap.
// When what is wanted changes, the bars that have not begun are rendered again.
import { clipOf, sampleRate } from "web/audio/clip";
import { fadeOut } from "web/audio/playback";

export interface Bar {
  /** Names the state in which the bar leaves the renderer. */
  take: number;
  clip: AudioBuffer;
}

/** From a worker's answer to `renderBar`. */
export function barOf(answer: { value: { take: number }; bytes: Uint8Array<ArrayBuffer> }): Bar {
  return { take: answer.value.take, clip: clipOf(answer) };
}

/** Renders the bar that follows take `after`, or a first bar. Takes other than `kept` may be forgotten. */
export type RenderBar<Wish> = (wish: Wish, after: number | null, kept: number[]) => Promise<Bar>;

interface Scheduled<Wish> {
  wish: Wish;
  take: number;
  /** In frames of the audio clock. */
  start: number;
  end: number;
  source: AudioBufferSourceNode;
}

/** Less than this left, and the next bar is asked for. */
const leadFrames = 3 * sampleRate;
/** The least notice that the audio thread is given. */
const noticeFrames = 0.05 * sampleRate;
const checkMilliseconds = 100;

/** Plays from its making until `stop`. Wishes are compared by identity. */
export class MusicStream<Wish> {
  readonly #render: RenderBar<Wish>;
  readonly #volume: GainNode;
  readonly #timer = setInterval(() => this.#refill(), checkMilliseconds);
  /** In order. The first is playing, or is the last to have played. */
  readonly #bars: Scheduled<Wish>[] = [];
  #wish: Wish;
  #isRendering = false;
  #isStopped = false;

  constructor(bus: AudioNode, render: RenderBar<Wish>, wish: Wish) {
    this.#render = render;
    this.#wish = wish;
    this.#volume = new GainNode(bus.context);
    this.#volume.connect(bus);
    this.#refill();
  }

  /** From the next bar line. */
  change(wish: Wish): void {
    this.#wish = wish;
    this.#refill();
  }

  stop(fadeSeconds: number): void {
    this.#isStopped = true;
    clearInterval(this.#timer);
    fadeOut(this.#volume, fadeSeconds);
    for (const { source } of this.#bars) source.stop(this.#volume.context.currentTime + fadeSeconds);
  }

  get #now(): number {
    return Math.round(this.#volume.context.currentTime * sampleRate);
  }

  /** The place in `#bars` that needs rendering, if any does. */
  #nextPlace(): number | undefined {
    const now = this.#now;
    while ((this.#bars[1]?.start ?? Infinity) <= now) this.#bars.shift();
    const stale = this.#bars.findIndex(
      ({ wish, start }) => wish !== this.#wish && start > now + noticeFrames,
    );
    if (stale > 0) return stale;
    return (this.#bars.at(-1)?.end ?? 0) < now + leadFrames ? this.#bars.length : undefined;
  }

  #refill(): void {
    const place = this.#isRendering || this.#isStopped ? undefined : this.#nextPlace();
    if (place === undefined) return;
    this.#isRendering = true;
    const wish = this.#wish;
    const kept = this.#bars.map(({ take }) => take);
    this.#render(wish, this.#bars[place - 1]?.take ?? null, kept).then(
      (bar) => {
        this.#isRendering = false;
        if (!this.#isStopped) this.#schedule(place, wish, bar);
        this.#refill();
      },
      (error: unknown) => {
        this.stop(0);
        reportError(error);
      },
    );
  }

  #schedule(place: number, wish: Wish, { take, clip }: Bar): void {
    const earliest = this.#now + noticeFrames;
    const due = this.#bars[place - 1]?.end ?? earliest;
    // Too late to replace a bar: it plays as it was, and the change comes with the next.
    if (due < earliest && place < this.#bars.length) return;
    for (const { source } of this.#bars.splice(place)) source.stop();

    const start = Math.max(due, earliest);
    const source = new AudioBufferSourceNode(this.#volume.context, { buffer: clip });
    source.connect(this.#volume);
    source.start(start / sampleRate);
    this.#bars.push({ wish, take, start, end: start + clip.length, source });
  }
}
