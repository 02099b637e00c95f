// Small questions about what the module answers.
import type { Cell, Round, Table } from "games/duel/web/module/types";

type Place = Cell | null | undefined;

export const isSameCell = (one: Place, other: Place) => one?.[0] === other?.[0] && one?.[1] === other?.[1];

export const pieceAt = (round: Round | null | undefined, cell: Cell) =>
  round?.pieces.find(({ at, life }) => life > 0 && isSameCell(at, cell));

/** So many sorcerers need a tighter layout. */
export const isCrowded = ({ setup }: Table) => setup.teamSize > 5;

/** A drawn round may end a match that is won, and a won round a match that is drawn. */
export const winnerAtVerdict = ({ phase, winner, ends }: Table) =>
  phase === "match-over" ? winner : (ends.at(-1)?.winner ?? null);
