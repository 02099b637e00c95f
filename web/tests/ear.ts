// Listens to a page's sound, at the last node before the loudspeakers.
import { expect, type Page } from "@playwright/test";

/** One call of an AudioBufferSourceNode's `start`. Times are on the audio clock, in seconds. */
export interface Start {
  calledAt: number;
  /** 0 for at once. */
  when: number;
  seconds: number;
  /** The sum of the first channel's magnitudes: it tells clips apart. */
  fingerprint: number;
  isLoop: boolean;
  wasStopped: boolean;
}

declare global {
  var ear: {
    starts: Start[];
    /** What the page has asked of its workers, but for the first request, which opens them. */
    requests: unknown[];
    analyser?: AnalyserNode;
    /** The last 0.68 s. The audio thread records them, however busy the page is. */
    heard(): Float32Array;
  };
}

/** To be run in the page before its own script. */
export function lendEar(): void {
  globalThis.ear = {
    starts: [],
    requests: [],
    heard() {
      const samples = new Float32Array(32768);
      ear.analyser?.getFloatTimeDomainData(samples);
      return samples;
    },
  };
  const { connect } = AudioNode.prototype;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, target: AudioNode) {
      if (target instanceof AudioDestinationNode) {
        ear.analyser = new AnalyserNode(this.context, { fftSize: 32768, smoothingTimeConstant: 0 });
        Reflect.apply(connect, this, [ear.analyser]);
      }
      return Reflect.apply(connect, this, [target]);
    },
  });

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (opening: unknown) {
    this.postMessage = (request: unknown) => {
      ear.requests.push(request);
      postMessage.call(this, request);
    };
    postMessage.call(this, opening);
  };

  const noted = new WeakMap<AudioBufferSourceNode, Start>();
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const samples = this.buffer?.getChannelData(0) ?? new Float32Array();
    const entry = {
      calledAt: this.context.currentTime,
      when,
      seconds: this.buffer?.duration ?? 0,
      fingerprint: samples.reduce((sum, sample) => sum + Math.abs(sample), 0),
      isLoop: this.loop,
      wasStopped: false,
    };
    noted.set(this, entry);
    ear.starts.push(entry);
    start.call(this, when);
  };
  AudioBufferSourceNode.prototype.stop = function (when = 0) {
    Object.assign(noted.get(this) ?? {}, { wasStopped: true });
    stop.call(this, when);
  };
}

/** The largest sample of the last 0.68 s. */
export function peakHeard(page: Page): Promise<number> {
  return page.evaluate(() => ear.heard().reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
}

const quickly = { intervals: [100] };

export async function expectSound(page: Page): Promise<void> {
  await expect.poll(() => peakHeard(page), quickly).toBeGreaterThan(0.02);
}

export async function expectSilence(page: Page): Promise<void> {
  await expect.poll(() => peakHeard(page), quickly).toBeLessThan(0.001);
}

/** Keeps the page busy, then gives the longest silence in the last 0.68 s of that time, in milliseconds. */
export function gapWhileBlocked(page: Page, milliseconds: number): Promise<number> {
  return page.evaluate((duration) => {
    const end = performance.now() + duration;
    while (performance.now() < end);
    let longest = 0;
    let run = 0;
    for (const sample of ear.heard()) {
      run = Math.abs(sample) < 1e-5 ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return (1000 * longest) / (ear.analyser?.context.sampleRate ?? 1);
  }, milliseconds);
}

/** The bars of music that were scheduled, and not replaced. */
export function barsScheduled(page: Page): Promise<Start[]> {
  return page.evaluate(() => ear.starts.filter(({ when, wasStopped }) => when > 0 && !wasStopped));
}
