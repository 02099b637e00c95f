// Games left unfinished, one a level. Each is kept as its recording: resuming replays it.
import type { Text } from "games/gardiens/web/module/types";
import { isOwnLevelKey } from "games/gardiens/web/store/own_level";
import { Slot } from "web/saves/slot";
import { isRecord, Store } from "web/storage";

export interface SavedGame {
  /** As in jeu.html?niveau=, or the key of a file of the player's own. */
  level: string;
  name: Text;
  wave: number;
  /** The text of a recording file. */
  recording: string;
  /** What the server knows it by, from its first wave on. */
  uploadKey?: string | undefined;
}

/** Every built-in level, and some files of the player's own. */
const gamesKept = 24;

function isSavedGame(data: unknown): data is SavedGame {
  return (
    isRecord(data) &&
    typeof data.level === "string" &&
    isRecord(data.name) &&
    typeof data.name.fr === "string" &&
    typeof data.name.en === "string" &&
    Number.isInteger(data.wave) &&
    typeof data.recording === "string" &&
    (data.uploadKey === undefined || typeof data.uploadKey === "string")
  );
}

/** The latest first. */
export const savedGames = new Store<SavedGame[]>({
  key: "recre.gardiens.saved-games",
  format: 1,
  initial: [],
  read: (data) => (Array.isArray(data) && data.every(isSavedGame) ? data : undefined),
});

export function savedGameOf(level: string): SavedGame | undefined {
  return savedGames.value.find((saved) => saved.level === level);
}

/** A player's own file is left out: its game resumes when that file is opened again. */
export function latestGame(): SavedGame | undefined {
  return savedGames.value.find(({ level }) => !isOwnLevelKey(level));
}

export function slotOf(level: string): Slot<SavedGame, SavedGame[]> {
  const isOfLevel = (saved: SavedGame) => saved.level === level;
  return new Slot({
    store: savedGames,
    find: (all) => all.find(isOfLevel) ?? null,
    put: (all, game) =>
      [...(game ? [game] : []), ...all.filter((saved) => !isOfLevel(saved))].slice(0, gamesKept),
  });
}
