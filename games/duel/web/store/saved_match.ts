// The match left unfinished. The shelf reads it too.
import { type Bot, bots } from "games/duel/web/module/types";
import { isRecord, Store } from "web/storage";

export interface SavedMatch {
  /** The text of a recording, which only the module reads. */
  recording: string;
  bot: Bot | null;
  /** For the button that resumes it. 0 during the draft. */
  round: number;
}

function readMatch(data: unknown): SavedMatch | null | undefined {
  if (data === null) return null;
  if (!isRecord(data) || typeof data.recording !== "string" || typeof data.round !== "number")
    return undefined;
  const bot = data.bot === null ? null : bots.find((known) => known === data.bot);
  if (bot === undefined) return undefined;
  return { recording: data.recording, bot, round: data.round };
}

export const savedMatch = new Store<SavedMatch | null>({
  key: "recre.duel.match",
  format: 1,
  initial: null,
  read: readMatch,
});

/** The page's address while a match is played: a reload goes back to it. */
export const matchAddress = "?partie";
