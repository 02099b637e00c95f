// The best scores of each arena in this browser, and the nickname last used.
import { isRecord, Store } from "web/storage";

export interface Score {
  nickname: string;
  waves: number;
  kills: number;
}

interface Entry extends Score {
  arena: string;
}

export const scoresKept = 10;
export const nicknameLimit = 16;

function isEntry(data: unknown): data is Entry {
  return (
    isRecord(data) &&
    typeof data.arena === "string" &&
    typeof data.nickname === "string" &&
    Number.isInteger(data.waves) &&
    Number.isInteger(data.kills)
  );
}

const scores = new Store<{ nickname: string; entries: Entry[] }>({
  key: "recre.gardiens.scores",
  format: 1,
  initial: { nickname: "", entries: [] },
  read: (data) =>
    isRecord(data) &&
    typeof data.nickname === "string" &&
    Array.isArray(data.entries) &&
    data.entries.every(isEntry)
      ? { nickname: data.nickname, entries: data.entries }
      : undefined,
});

type Result = Omit<Score, "nickname">;

/** Most waves first, then most monsters beaten. */
const byRank = (a: Result, b: Result) => b.waves - a.waves || b.kills - a.kills;

/** The best first; among equals, the oldest. */
export function bestScores(arena: string): Score[] {
  return scores.value.entries.filter((entry) => entry.arena === arena).sort(byRank);
}

/** The place a new result would take, from 1. Past `scoresKept` it is not kept. */
export function placeOf(arena: string, result: Result): number {
  return 1 + bestScores(arena).filter((score) => byRank(score, result) <= 0).length;
}

export function rememberedNickname(): string {
  return scores.value.nickname;
}

/** What was typed, tidied; undefined unless that leaves 1 to `nicknameLimit` characters. */
export function asNickname(typed: string): string | undefined {
  const nickname = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const length = [...nickname].length;
  return length >= 1 && length <= nicknameLimit ? nickname : undefined;
}

/** Remembers the nickname too. Returns the place taken. */
export function addScore(arena: string, { nickname, waves, kills }: Score): number {
  const place = placeOf(arena, { waves, kills });
  scores.update(({ entries }) => {
    const rivals = entries.filter((entry) => entry.arena === arena);
    const best = [...rivals, { arena, nickname, waves, kills }].sort(byRank).slice(0, scoresKept);
    return { nickname, entries: [...entries.filter((entry) => entry.arena !== arena), ...best] };
  });
  return place;
}
