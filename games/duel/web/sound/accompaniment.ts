// Which music and which jingle go with the state of a match.
import { winnerAtVerdict } from "games/duel/web/module/table";
import type { Table } from "games/duel/web/module/types";
import type { InterfaceEffect, Mood } from "games/duel/web/sound/game_sound";

/** The music grows tense for this many last turns. */
const perilousTurns = 2;

const isAtVerdict = ({ phase }: Table) => phase === "round-over" || phase === "match-over";

/** Null is silence. A round lasts `turns`. */
export function moodOf(table: Table | null, turns: number): Mood | null {
  if (!table?.round) return "menu";
  if (isAtVerdict(table)) return null;
  return table.round.turn > turns - perilousTurns ? "peril" : "duel";
}

export function jingleOf(table: Table | null): InterfaceEffect | null {
  if (!table?.round) return null;
  if (!isAtVerdict(table)) return table.bot && table.round.active === table.viewer ? "your-turn" : null;
  const winner = winnerAtVerdict(table);
  if (!winner) return "draw";
  return !table.bot || winner === table.viewer ? "victory" : "defeat";
}
