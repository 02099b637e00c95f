// The best scores of an arena: the server's, or this browser's when there is no answer.
import { type Signal, signal } from "@preact/signals";
import { sendWaiting } from "games/gardiens/web/online/uploads";
import { isOwnLevelKey } from "games/gardiens/web/store/own_level";
import { bestScores, type Score, scoresKept } from "games/gardiens/web/store/scores";
import { askServer } from "web/online/api";

export interface RankedScore extends Score {
  /** The id of its recording, when that can be watched. */
  game?: string | undefined;
}

/** "local": there is no server, or the arena is the player's own file. */
export type Source = "loading" | "online" | "offline" | "local";

interface Answer {
  saison: number;
  scores: { pseudo: string; vagues: number; battus: number; partie?: string }[];
}

export class Leaderboard {
  readonly source: Signal<Source> = signal("loading");
  season = 0;
  readonly #online = signal<RankedScore[]>([]);

  constructor(readonly arena: string) {}

  get scores(): RankedScore[] {
    if (this.source.value === "loading") return [];
    return this.source.value === "online" ? this.#online.value : bestScores(this.arena);
  }

  async refresh(): Promise<void> {
    if (isOwnLevelKey(this.arena)) {
      this.source.value = "local";
      return;
    }
    const query = new URLSearchParams({ arene: this.arena, combien: String(scoresKept) });
    const reply = await askServer<Answer>(`api/scores?${query}`);
    if (reply.kind === "answer" && Array.isArray(reply.value?.scores)) {
      this.season = reply.value.saison;
      this.#online.value = reply.value.scores.map(({ pseudo, vagues, battus, partie }) => ({
        nickname: pseudo,
        waves: vagues,
        kills: battus,
        game: partie,
      }));
      this.source.value = "online";
    } else {
      const isUnranked = reply.kind === "none" || (reply.kind === "refused" && reply.status === 400);
      this.source.value = isUnranked ? "local" : "offline";
    }
  }
}

const leaderboards = new Map<string, Leaderboard>();

/** The first use asks the server. */
export function leaderboardOf(arena: string): Leaderboard {
  let leaderboard = leaderboards.get(arena);
  if (!leaderboard) {
    leaderboard = new Leaderboard(arena);
    leaderboards.set(arena, leaderboard);
    leaderboard.refresh();
  }
  return leaderboard;
}

/** Sends what has been waiting: now, when the network is back, and every so often. */
export function keepInTouch(): void {
  const retryMs = 70_000; // The server's limits count by the minute.
  const catchUp = async () => {
    const hasRanked = await sendWaiting();
    for (const board of leaderboards.values()) {
      if (hasRanked || board.source.peek() === "offline") board.refresh();
    }
  };
  addEventListener("online", catchUp);
  setInterval(catchUp, retryMs);
  catchUp();
}
