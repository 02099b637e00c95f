import type { Opponent } from "games/camping/web/store/options";
import { opponents } from "games/camping/web/store/options";
import { isRecord, Store } from "web/storage";

export interface SavedGame {
  /** The module's. It holds the cards and the rules. */
  recording: string;
  opponent: Opponent;
  /** For the opponent's thinking. */
  seed: number;
  /** How many cards, at the head of the recording's list, are not the player's own. */
  builtInCards: number;
}

/** With it, the page's address opens the saved game. */
export const gameHash = "#partie";

function readSavedGame(data: unknown): SavedGame | null | undefined {
  if (data === null) return null;
  if (!isRecord(data)) return undefined;
  const { recording, seed, builtInCards } = data;
  const opponent = opponents.find((known) => known === data.opponent);
  if (!opponent || typeof recording !== "string") return undefined;
  if (typeof seed !== "number" || typeof builtInCards !== "number") return undefined;
  return { recording, opponent, seed, builtInCards };
}

export const savedGame = new Store<SavedGame | null>({
  key: "recre.camping.saved-game",
  format: 1,
  initial: null,
  read: readSavedGame,
});
