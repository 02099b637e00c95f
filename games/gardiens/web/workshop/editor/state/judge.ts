// The simulated players' work on the draft, done in a worker.
import { effect, signal, untracked } from "@preact/signals";
import type { Difficulty } from "games/gardiens/web/module/types";
import type { Draft } from "games/gardiens/web/workshop/editor/state/draft";
import { Latest } from "games/gardiens/web/workshop/frame/latest";
import type {
  Balance,
  JudgingCalls,
  PlayerId,
  Tuning,
} from "games/gardiens/web/workshop/module/judging/calls";
import { judgeLevel, tuneLevel } from "games/gardiens/web/workshop/module/judging/jobs";
import type { RemoteWorkshop } from "games/gardiens/web/workshop/module/workshop";

interface Defence {
  player: PlayerId;
  guardians: JudgingCalls["finalGuardians"][1];
}

export class Judge {
  /** It follows every edit. */
  readonly verdict = new Latest<Balance>();
  readonly tuning = new Latest<Tuning>();
  /** What the player who is pointed at has built. */
  readonly defence = signal<Defence | undefined>(undefined);
  #watched: PlayerId | undefined;

  constructor(
    readonly draft: Draft,
    readonly worker: RemoteWorkshop,
  ) {
    effect(() => {
      const { level, isSound } = draft;
      const canBePlayed = isSound.value;
      untracked(() => {
        this.watch(undefined);
        if (canBePlayed) this.verdict.start((run) => judgeLevel(worker, level, run));
        else this.verdict.cancel();
      });
    });
  }

  async watch(player: PlayerId | undefined): Promise<void> {
    this.#watched = player;
    this.defence.value = undefined;
    if (!player || this.verdict.isBusy.peek()) return;
    const guardians = await this.worker.call("finalGuardians", { player });
    if (this.#watched === player) this.defence.value = { player, guardians };
  }

  tune(): void {
    const { level } = this.draft;
    const target = this.draft.valueAt(["difficulte"]) as Difficulty;
    this.tuning.start((run) => tuneLevel(this.worker, level, target, run));
  }
}
