// Empties the outbox, one parcel at a time.
import { options } from "games/gardiens/web/store/options";
import { addParcel, outbox, type Parcel, removeParcel } from "games/gardiens/web/store/outbox";
import { rememberedNickname } from "games/gardiens/web/store/scores";
import { askServer, type Reply } from "web/online/api";

export type Delivery =
  /** `place` is null outside the ranks that the server keeps. */
  | { kind: "ranked"; place: number | null; total: number; season: number }
  | { kind: "refused"; code: string; message: string }
  /** It stays in the outbox. */
  | { kind: "waiting"; message?: string }
  /** There was no score to rank, or no server to rank it. */
  | { kind: "done" };

/** Refusals that say nothing of the game itself, and may end. */
const passingStatuses = [403, 404, 408, 429];

/** Slow uplinks need longer than a read does. */
const uploadMs = 30_000;

const browserMarks = { Edge: "Edg", Opera: "OPR", Firefox: "Firefox", Chrome: "Chrom", Safari: "Safari" };

export const isSharing = () => options.value.sharing === "on";

function browserFamily(): string {
  return Object.entries(browserMarks).find(([, mark]) => navigator.userAgent.includes(mark))?.[0] ?? "Autre";
}

function failureOf(reply: Exclude<Reply<unknown>, { kind: "answer" }>): Delivery {
  if (reply.kind === "none") return { kind: "done" };
  if (reply.kind === "offline") return { kind: "waiting" };
  const { status, code, message, details } = reply;
  // An earlier try went through, and its answer was lost.
  if (code === "already-ranked" && typeof details.place === "number") {
    return {
      kind: "ranked",
      place: details.place,
      total: Number(details.total),
      season: Number(details.saison),
    };
  }
  const mayPass = status >= 500 || passingStatuses.includes(status);
  return mayPass ? { kind: "waiting", message } : { kind: "refused", code, message };
}

function fieldsOf(recording: string): object {
  try {
    return JSON.parse(recording);
  } catch {
    return {}; // The server refuses it, which clears it out.
  }
}

async function deliver({ key, recording, isShared, claim }: Parcel): Promise<Delivery> {
  const isPublic = isShared && isSharing();
  if (!isPublic && !claim) return { kind: "done" };
  const nickname = claim?.nickname ?? rememberedNickname();
  const about = isPublic
    ? { navigateur: browserFamily(), ...(nickname && { pseudo: nickname }) }
    : { privee: true };
  const stored = await askServer<{ id: string }>("api/parties", {
    body: { ...fieldsOf(recording), ...about, cle: key },
    timeoutMs: uploadMs,
  });
  if (stored.kind !== "answer") return failureOf(stored);
  if (!claim) return { kind: "done" };

  const ranked = await askServer<{ place: number | null; total: number; saison: number }>("api/scores", {
    body: {
      arene: claim.arena,
      pseudo: nickname,
      vagues: claim.waves,
      battus: claim.kills,
      partie: stored.value.id,
    },
  });
  if (ranked.kind !== "answer") return failureOf(ranked);
  const { place, total, saison } = ranked.value;
  return { kind: "ranked", place, total, season: saison };
}

/** When another tab has ranked its own ending of the game, the key is that one's for good. */
async function deliverApartIfNeeded(parcel: Parcel): Promise<Delivery> {
  const delivery = await deliver(parcel);
  const { key, claim } = parcel;
  if (!claim || delivery.kind !== "refused" || delivery.code !== "wrong-score") return delivery;
  return deliver({ ...parcel, key: `${key}-${claim.waves}-${claim.kills}` });
}

/** By key. */
const scoreWatchers = new Map<string, (delivery: Delivery) => void>();
let lastTurn: Promise<unknown> = Promise.resolve();

function sendInTurn(key: string): Promise<Delivery> {
  const turn = lastTurn.then(async (): Promise<Delivery> => {
    const parcel = outbox.value.find((each) => each.key === key);
    if (!parcel) return { kind: "done" };
    const delivery = await deliverApartIfNeeded(parcel);
    if (delivery.kind !== "waiting") removeParcel(parcel);
    if (parcel.claim) scoreWatchers.get(key)?.(delivery);
    return delivery;
  });
  lastTurn = turn;
  return turn;
}

/** It is kept before it is sent, so the page may close at once. `onTry` hears of each try at a score, however late. */
export function upload(parcel: Parcel, onTry?: (delivery: Delivery) => void): void {
  addParcel(parcel);
  if (onTry) scoreWatchers.set(parcel.key, onTry);
  sendInTurn(parcel.key);
}

/** Scores first. True when one of them got its rank. */
export async function sendWaiting(): Promise<boolean> {
  const parcels = [...outbox.value].sort((a, b) => Number(!a.claim) - Number(!b.claim));
  let hasRanked = false;
  for (const { key } of parcels) {
    const { kind } = await sendInTurn(key);
    if (kind === "waiting") break;
    hasRanked ||= kind === "ranked";
  }
  return hasRanked;
}
