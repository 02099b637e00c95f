// What the server hears of one game, from its first wave to its score.

import { signal } from "@preact/signals";
import { leaderboardOf } from "games/gardiens/web/online/leaderboard";
import { type Delivery, isSharing, upload } from "games/gardiens/web/online/uploads";
import type { Score } from "games/gardiens/web/store/scores";
import { patienceMs } from "web/online/api";
import { patience } from "web/online/patience";
import { count } from "web/online/visits";
import { randomKey } from "web/random";

export type Ranking = Delivery | { kind: "unnamed" | "sending" };

export class Reporter {
  /** Where its score has got to. */
  readonly ranking = signal<Ranking>({ kind: "unnamed" });
  #lastShared: string;

  /** `key` is that of a resumed game. A new one gets its own with its first wave. */
  constructor(
    readonly level: string,
    readonly recording: () => string,
    public key?: string,
  ) {
    // Resuming rewinds a lost wave, which must not replace the defeat until the player plays on.
    this.#lastShared = key === undefined ? "" : recording();
  }

  waveLaunched(): void {
    if (this.key !== undefined) return;
    this.key = randomKey();
    count({ evenement: "partie", niveau: this.level });
  }

  /** The game as it stands, if the player lets it be shown. */
  share(): void {
    const recording = this.recording();
    if (this.key === undefined || !isSharing() || recording === this.#lastShared) return;
    this.#lastShared = recording;
    upload({ key: this.key, recording, isShared: true });
  }

  rank(score: Score): void {
    this.key ??= randomKey();
    this.#lastShared = this.recording();
    this.ranking.value = { kind: "sending" };
    const claim = { ...score, arena: this.level };
    upload({ key: this.key, recording: this.#lastShared, isShared: isSharing(), claim }, (delivery) =>
      this.#hear(delivery),
    );
    patience(patienceMs).then(() => {
      if (this.ranking.peek().kind === "sending") this.#hear({ kind: "waiting" });
    });
  }

  #hear(delivery: Delivery): void {
    this.ranking.value = delivery;
    const leaderboard = leaderboardOf(this.level);
    if (delivery.kind === "ranked") leaderboard.refresh();
    if (delivery.kind === "waiting" && !delivery.message) leaderboard.source.value = "offline";
  }
}
