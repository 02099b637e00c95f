// The viewer's controls over a watched game.

import { batch, computed, effect, signal } from "@preact/signals";
import { blessingSize } from "games/gardiens/web/game/hud/top_bar";
import { after } from "games/gardiens/web/game/state/cycle";
import { Spectacle } from "games/gardiens/web/game/state/spectacle";
import type { Staging } from "games/gardiens/web/game/state/staging";
import type { WatchedGame } from "games/gardiens/web/replay/watched_game";
import { takeOverAddress } from "games/gardiens/web/store/carried_recording";
import { saveFile } from "web/save_file";

/** In the address: the step to start from. */
export const startParameter = "pas";

const speeds = [1, 2, 4, 8];

export class Screening extends Spectacle<WatchedGame> {
  readonly isPaused = signal(false);
  /** While the timeline's knob is held. */
  readonly isScrubbing = signal(false);
  readonly speed = signal(1);
  readonly isRunning = computed(() => !(this.isPaused.value || this.isScrubbing.value || this.isInterrupted));

  constructor(
    match: WatchedGame,
    staging: Staging,
    readonly recording: Uint8Array,
  ) {
    super(match, staging);
    effect(() => void match.gardiens.call("setSpeed", { speed: this.#stepRate }));
    this.#warmUp();
  }

  get isMuffled(): boolean {
    return this.isPaused.value;
  }

  /** At the end, it starts again. */
  togglePause(): void {
    if (!this.match.hasEnded.value) {
      this.isPaused.value = !this.isPaused.value;
      return;
    }
    this.seek(0);
    this.isPaused.value = false;
  }

  nextSpeed(): void {
    this.speed.value = after(this.speed.value, speeds);
  }

  shiftSpeed(by: 1 | -1): void {
    this.speed.value = speeds[speeds.indexOf(this.speed.value) + by] ?? this.speed.value;
  }

  seek(step: number): void {
    batch(() => {
      this.clearAnnouncements();
      this.match.seek(step);
    });
  }

  skip(seconds: number): void {
    this.seek(this.match.step.value + seconds * this.match.timeline.stepsPerSecond);
  }

  nextWave(): void {
    const { timeline, step, lastStep } = this.match;
    this.seek(timeline.waveEnds.find((end) => end > step.value) ?? lastStep);
  }

  /** To the start of this wave, or of the one before if this one has hardly begun. */
  previousWave(): void {
    const { timeline, step } = this.match;
    const justNow = step.value - timeline.stepsPerSecond * this.speed.value;
    this.seek(timeline.waveEnds.filter((end) => end < justNow).at(-1) ?? 0);
  }

  /** The game page gets the decisions seen so far. Going back comes to this same moment. */
  takeOver(): void {
    this.isPaused.value = true;
    const here = new URL(location.href);
    here.searchParams.set(startParameter, String(this.match.step.value));
    history.replaceState(null, "", here);
    location.assign(takeOverAddress(this.match.gardiens.call("recording", {})));
  }

  download(): void {
    const { level, timeline } = this.match;
    const file = new Blob([this.recording.slice()], { type: "application/json" });
    saveFile(`${level.id}-vague-${Math.max(timeline.waveEnds.length, 1)}.json`, file);
  }

  protected afterFrame(): void {}

  /** Notices speak to the one who plays. */
  protected isWorthShowing(): boolean {
    return false;
  }

  /** Paints the emblems and sprites of the end now, rather than during the first seek that shows them. */
  #warmUp(): void {
    this.match.seek(this.match.lastStep);
    for (const name of this.match.blessings.value)
      this.studio.film({ kind: "emblem", name }, this.staging.era.value, blessingSize);
    this.match.gardiens.frame(0);
    this.match.seek(0);
  }

  /** The last effects fade at their own pace. */
  get #stepRate(): number {
    if (!this.isRunning.value) return 0;
    return this.match.hasEnded.value ? 1 : this.speed.value;
  }
}
