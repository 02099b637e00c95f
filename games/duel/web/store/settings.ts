// The settings of the last match, offered again for the next.
import { type Bot, bots } from "games/duel/web/module/types";
import { isRecord, Store } from "web/storage";

export interface Settings {
  isAgainstComputer: boolean;
  /** At first, the gentlest. */
  bot: Bot;
  /** Null stands for the rules' usual size. */
  teamSize: number | null;
  boardSize: number | null;
  /** Until then, the title puts the guided duel forward. */
  hasPlayed: boolean;
}

const sizeOf = (value: unknown) => (typeof value === "number" && Number.isInteger(value) ? value : null);

/** A bad value falls back alone. */
function readSettings(data: unknown): Settings {
  const stored = isRecord(data) ? data : {};
  return {
    isAgainstComputer: stored.isAgainstComputer !== false,
    bot: bots.find((bot) => bot === stored.bot) ?? "random",
    teamSize: sizeOf(stored.teamSize),
    boardSize: sizeOf(stored.boardSize),
    hasPlayed: stored.hasPlayed === true,
  };
}

export const settings = new Store<Settings>({
  key: "recre.duel.settings",
  format: 1,
  initial: readSettings({}),
  read: readSettings,
});

export function setSettings(changes: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...changes }), Object.keys(changes).join());
}
