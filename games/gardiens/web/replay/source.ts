// Where recordings come from: the server, or the address itself.
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Watched } from "games/gardiens/web/module/replay_types";
import type { Loaded } from "games/gardiens/web/module/types";
import { carriedRecording, watchParameter } from "games/gardiens/web/store/carried_recording";
import { askServer, type Reply } from "web/online/api";
import { isRecord } from "web/storage";

export type Absence =
  { kind: "missing" | "offline" | "none" | "cut-short" } | { kind: "refused"; message: string };

export interface SharedGame {
  id: string;
  date: string;
  level: string;
  nickname: string;
  waves: number;
  kills: number;
}

const idParameter = "partie";
const gamesListed = 30;
/** A recording is a hundred times the size of a score. */
const downloadTimeoutMs = 20_000;

export const sharedGameAddress = (id: string) => `revoir.html?${new URLSearchParams({ [idParameter]: id })}`;

export const namesRecording = (address: URLSearchParams) =>
  Boolean(address.get(idParameter)) || address.has(watchParameter);

export async function findRecording(
  address: URLSearchParams,
): Promise<{ kind: "found"; bytes: Uint8Array } | Absence> {
  const id = address.get(idParameter);
  if (!id) {
    const bytes = carriedRecording();
    return bytes ? { kind: "found", bytes } : { kind: "cut-short" };
  }
  const reply = await askServer(`api/parties?${new URLSearchParams({ id })}`, {
    timeoutMs: downloadTimeoutMs,
  });
  if (reply.kind === "answer")
    return { kind: "found", bytes: new TextEncoder().encode(JSON.stringify(reply.value)) };
  return reply.kind === "refused" && [400, 404].includes(reply.status) ? { kind: "missing" } : reply;
}

export function watch(gardiens: Gardiens, recording: Uint8Array): Loaded<Watched> {
  const name = "recording.json";
  gardiens.putFile(name, recording);
  return gardiens.call("watch", { name });
}

/** The newest first. */
export async function latestGames(): Promise<Reply<SharedGame[]>> {
  const reply = await askServer(`api/parties?combien=${gamesListed}`);
  if (reply.kind !== "answer") return reply;
  const entries: unknown = isRecord(reply.value) && reply.value.parties;
  if (!Array.isArray(entries)) return { kind: "offline" };
  const value = entries.filter(isRecord).map(({ id, date, niveau, pseudo, vagues, battus }) => ({
    id: String(id),
    date: String(date),
    level: String(niveau),
    nickname: String(pseudo ?? ""),
    waves: Number(vagues),
    kills: Number(battus),
  }));
  return { kind: "answer", value };
}
