// The best scores of each arena in this browser, and the nickname last used.
import { isRecord, Store } from "web/storage";

export interface Score {
  /** Empty until the player has given one. */
  nickname: string;
  waves: number;
  kills: number;
}

interface Entry extends Score {
  arena: string;
}

export const scoresKept = 10;
const nicknameLimit = 16;

export function isScore(data: unknown): data is Entry {
  return (
    isRecord(data) &&
    typeof data.arena === "string" &&
    typeof data.nickname === "string" &&
    Number.isInteger(data.waves) &&
    Number.isInteger(data.kills)
  );
}

interface Scores {
  nickname: string;
  entries: Entry[];
}

export const scores = new Store<Scores>({
  key: "recre.gardiens.scores",
  format: 1,
  initial: { nickname: "", entries: [] },
  read: (data) =>
    isRecord(data) &&
    typeof data.nickname === "string" &&
    Array.isArray(data.entries) &&
    data.entries.every(isScore)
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

export function rememberedNickname(): string {
  return scores.value.nickname;
}

/** As a reader counts them, and the server too. Firefox before 125 can only count code points. */
function charactersOf(text: string): string[] {
  return Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [...text];
}

export function cutToLimit(typed: string): string {
  return charactersOf(typed).slice(0, nicknameLimit).join("");
}

/** What was typed, tidied; undefined unless that leaves 1 to `nicknameLimit` characters. */
export function asNickname(typed: string): string | undefined {
  const nickname = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const length = charactersOf(nickname).length;
  return length >= 1 && length <= nicknameLimit ? nickname : undefined;
}

/** Under the remembered nickname. Returns its place, from 1; past `scoresKept` it is not kept. */
export function addScore(arena: string, { waves, kills }: Result): number {
  const place = 1 + bestScores(arena).filter((score) => byRank(score, { waves, kills }) <= 0).length;
  scores.update(({ nickname, entries }) => {
    const rivals = entries.filter((entry) => entry.arena === arena);
    const best = [...rivals, { arena, nickname, waves, kills }].sort(byRank).slice(0, scoresKept);
    return { nickname, entries: [...entries.filter((entry) => entry.arena !== arena), ...best] };
  });
  return place;
}

/** Renames the latest score with this result, and remembers the nickname. */
export function nameScore(arena: string, { nickname, ...result }: Score): void {
  scores.update(({ entries }) => {
    const latest = entries.filter((entry) => entry.arena === arena && byRank(entry, result) === 0).at(-1);
    return { nickname, entries: entries.map((entry) => (entry === latest ? { ...entry, nickname } : entry)) };
  });
}

/** The best of both, arena by arena. A score that both hold counts once. */
export function mergedScores(first: Scores, second: Scores): Scores {
  const printOf = ({ arena, nickname, waves, kills }: Entry) =>
    JSON.stringify([arena, nickname, waves, kills]);
  const held = new Set(first.entries.map(printOf));
  const all = [...first.entries, ...second.entries.filter((entry) => !held.has(printOf(entry)))];
  const counts = new Map<string, number>();
  const best = new Set<Entry>();
  for (const entry of [...all].sort(byRank)) {
    const ahead = counts.get(entry.arena) ?? 0;
    counts.set(entry.arena, ahead + 1);
    if (ahead < scoresKept) best.add(entry);
  }
  return { nickname: first.nickname || second.nickname, entries: all.filter((entry) => best.has(entry)) };
}
