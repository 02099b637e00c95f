// What the server hears of one game, from its first wave to its score.
import { type Delivery, isSharing, upload } from "games/gardiens/web/online/uploads";
import type { Score } from "games/gardiens/web/store/scores";
import { count } from "web/online/visits";

function randomKey(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

export class Reporter {
  #lastShared = "";

  /** `key` is that of a resumed game. A new one gets its own with its first wave. */
  constructor(
    readonly level: string,
    readonly recording: () => string,
    public key?: string,
  ) {}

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

  rank(score: Score): Promise<Delivery> {
    this.key ??= randomKey();
    this.#lastShared = this.recording();
    const claim = { ...score, arena: this.level };
    return upload({ key: this.key, recording: this.#lastShared, isShared: isSharing(), claim });
  }
}
