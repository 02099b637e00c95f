// Games and scores that the server has yet to take, the oldest first.
import { isScore, type Score } from "games/gardiens/web/store/scores";
import { isRecord, Store } from "web/storage";

export interface Parcel {
  /** The same for a game's whole life, so that a later upload replaces an earlier one. */
  key: string;
  /** The text of a recording file. */
  recording: string;
  /** False when it is sent only for its score to be checked. */
  isShared: boolean;
  claim?: Score & { arena: string };
}

/** Past it the oldest unranked game goes, so that weeks offline leave room for the player's progress. */
const mostUnranked = 40;

function isParcel(data: unknown): data is Parcel {
  return (
    isRecord(data) &&
    typeof data.key === "string" &&
    typeof data.recording === "string" &&
    typeof data.isShared === "boolean" &&
    (data.claim === undefined || isScore(data.claim))
  );
}

export const outbox = new Store<Parcel[]>({
  key: "recre.gardiens.outbox",
  format: 1,
  initial: [],
  read: (data) => (Array.isArray(data) && data.every(isParcel) ? data : undefined),
});

export function addParcel(parcel: Parcel): void {
  outbox.update((waiting) => {
    // Another tab may have resumed the same game.
    if (!parcel.claim && waiting.some(({ key, claim }) => key === parcel.key && claim)) return waiting;
    const all = [...waiting.filter(({ key }) => key !== parcel.key), parcel];
    const dropped = all.filter(({ claim }) => !claim).slice(0, -mostUnranked);
    return all.filter((each) => !dropped.includes(each));
  }, parcel.key);
}

/** Unless a later state of the same game has replaced it meanwhile. */
export function removeParcel(parcel: Parcel): void {
  const sent = JSON.stringify(parcel);
  outbox.update((waiting) => waiting.filter((each) => JSON.stringify(each) !== sent));
}

/** Only scores stay, to be checked in private. */
export function withdrawSharedGames(): void {
  if (!outbox.value.some(({ isShared }) => isShared)) return;
  outbox.update((waiting) =>
    waiting.filter(({ claim }) => claim).map((parcel) => ({ ...parcel, isShared: false })),
  );
}
