import { isRecord, isTextList, Store } from "web/storage";

export interface Progress {
  /** Ids of levels. */
  won: string[];
  /** Characters' cards and lessons, by id. */
  seen: string[];
}

export const progress = new Store<Progress>({
  key: "recre.gardiens.progress",
  format: 1,
  initial: { won: [], seen: [] },
  read: (data) =>
    isRecord(data) && isTextList(data.won) && isTextList(data.seen)
      ? { won: data.won, seen: data.seen }
      : undefined,
});

function remember(list: keyof Progress, id: string): void {
  progress.update((known) => ({ ...known, [list]: [...new Set([...known[list], id])] }));
}

export function markWon(level: string): void {
  remember("won", level);
}

export function markSeen(cardOrLesson: string): void {
  remember("seen", cardOrLesson);
}
