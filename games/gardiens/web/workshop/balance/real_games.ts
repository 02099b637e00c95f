// The games that people played, from the server.
import type { Ledger } from "games/gardiens/web/workshop/module/survey/calls";
import { bytesOf } from "games/gardiens/web/workshop/module/workshop";
import { askServer } from "web/online/api";

export interface ListedGame {
  id: string;
  date: string;
  niveau: string;
  /** A stranger's words. */
  pseudo: string;
}

export type Listing = ListedGame[] | "loading" | "offline" | "none";

export interface RealGame extends ListedGame {
  played: Ledger;
  /** The stored level and numbers would not give the same game. */
  isOld: boolean;
  /** The same decisions under the edits, or `played` when there are none. */
  whatIf: Ledger;
}

/** As many as the server lists. */
const listedGames = 200;
const leastLossesInAWall = 3;
const lastWaveOfAWall = 3;

export async function listGames(): Promise<Listing> {
  recordings.clear();
  const reply = await askServer<{ parties: ListedGame[] }>(`api/parties?combien=${listedGames}`);
  if (reply.kind === "answer") return reply.value.parties;
  return reply.kind === "none" ? "none" : "offline";
}

const recordings = new Map<string, Promise<Uint8Array | undefined>>();

async function download(id: string): Promise<Uint8Array | undefined> {
  const reply = await askServer(`api/parties?${new URLSearchParams({ id })}`);
  return reply.kind === "answer" ? bytesOf(reply.value) : undefined;
}

/** Undefined when the server does not give it. It is asked once for each listing. */
export function recordingOf(id: string): Promise<Uint8Array | undefined> {
  const recording = recordings.get(id) ?? download(id);
  recordings.set(id, recording);
  return recording;
}

export interface Losses {
  wave: number;
  count: number;
}

export function lossesIn(ledgers: readonly Ledger[]): Losses[] {
  const waves = ledgers.filter(({ ending }) => ending === "lost").map(({ wavesHeld }) => wavesHeld + 1);
  return [...new Set(waves)]
    .sort((first, second) => first - second)
    .map((wave) => ({ wave, count: waves.filter((lost) => lost === wave).length }));
}

/** Early waves that stop several people. A game of old rules says nothing of today's. */
export function wallsIn(games: readonly RealGame[], side: "played" | "whatIf"): Losses[] {
  const ledgers = games.filter(({ isOld }) => !isOld).map((game) => game[side]);
  return lossesIn(ledgers).filter(
    ({ wave, count }) => wave <= lastWaveOfAWall && count >= leastLossesInAWall,
  );
}
