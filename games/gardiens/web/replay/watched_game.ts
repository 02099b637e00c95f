// A recording as it is played back, as signals.
import { batch, type Signal, signal } from "@preact/signals";
import { GameView } from "games/gardiens/web/game/state/game_view";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Timeline, Watched } from "games/gardiens/web/module/replay_types";
import type { Ambiance, Content, Level, Status } from "games/gardiens/web/module/types";

export class WatchedGame extends GameView {
  readonly level: Level;
  readonly status: Signal<Status>;
  readonly ambiance: Signal<Ambiance>;
  readonly step = signal(0);
  readonly hasEnded = signal(false);
  readonly kills = this.part((status) => status.kills);

  constructor(
    gardiens: Gardiens,
    content: Content,
    readonly origin: Watched,
    readonly timeline: Timeline,
  ) {
    super(gardiens, content);
    this.level = origin.level;
    this.status = signal(gardiens.call("status", {}));
    this.ambiance = signal(this.level.ambiance);
  }

  get lastStep(): number {
    return this.timeline.outcome.steps;
  }

  refresh(): void {
    const { step, hasEnded } = this.gardiens.call("replayPosition", {});
    batch(() => {
      this.status.value = this.gardiens.call("status", {});
      this.step.value = step;
      this.hasEnded.value = hasEnded;
    });
  }

  seek(step: number): void {
    this.gardiens.call("seek", { step: Math.min(Math.max(Math.round(step), 0), this.lastStep) });
    this.refresh();
  }

  /** "12:05" */
  timeAt(step: number): string {
    const seconds = Math.floor(step / this.timeline.stepsPerSecond);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
