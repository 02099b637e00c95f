// The levels that the editor keeps in the browser, when there is no studio to save them in.
import { keptLevelId, type LevelFile } from "games/gardiens/web/store/own_level";
import { isRecord, Store } from "web/storage";

export interface KeptLevel {
  id: string;
  /** The document of its file. */
  level: unknown;
}

const isKeptLevel = (data: unknown): data is KeptLevel =>
  isRecord(data) && typeof data.id === "string" && isRecord(data.level);

/** The latest first. */
export const keptLevels = new Store<KeptLevel[]>({
  key: "recre.gardiens.kept-levels",
  format: 1,
  initial: [],
  read: (data) => (Array.isArray(data) && data.every(isKeptLevel) ? data : undefined),
});

export function fileOf({ id, level }: KeptLevel): LevelFile {
  return { name: `${id}.json`, bytes: new TextEncoder().encode(JSON.stringify(level)) };
}

/** `niveau` is as in an address. */
export function keptFile(niveau: string): LevelFile | undefined {
  const kept = keptLevels.value.find(({ id }) => keptLevelId(id) === niveau);
  return kept && fileOf(kept);
}
