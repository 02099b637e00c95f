// Games left unfinished, one a level. Each is kept as its recording: resuming replays it.
import type { Text } from "games/gardiens/web/module/types";
import { isRecord, Store } from "web/storage";

export interface SavedGame {
  /** As in jeu.html?niveau= */
  level: string;
  /** Of the level's file, to tell the player's own files apart. */
  fingerprint: number;
  name: Text;
  wave: number;
  /** The text of a recording file. */
  recording: string;
}

const gamesKept = 8;

function isSavedGame(data: unknown): data is SavedGame {
  return (
    isRecord(data) &&
    typeof data.level === "string" &&
    typeof data.fingerprint === "number" &&
    isRecord(data.name) &&
    typeof data.name.fr === "string" &&
    typeof data.name.en === "string" &&
    Number.isInteger(data.wave) &&
    typeof data.recording === "string"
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

export function saveGame(game: SavedGame): void {
  savedGames.update((all) => [game, ...all.filter(({ level }) => level !== game.level)].slice(0, gamesKept));
}

export function forgetGame(level: string): void {
  savedGames.update((all) => all.filter((saved) => saved.level !== level));
}

/** Relative to gardiens/. The page offers to resume the level's saved game. */
export function addressOf({ level }: Pick<SavedGame, "level">): string {
  return `jeu.html?${new URLSearchParams({ niveau: level })}`;
}
