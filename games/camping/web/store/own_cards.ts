import type { Card } from "games/camping/web/module/types";
import { savedGame } from "games/camping/web/store/saved_game";
import { isRecord, Store } from "web/storage";

export interface KeptCards {
  /** The name of the player's file. */
  file: string;
  /** None once they are removed, while a saved game still needs their pictures. */
  cards: Card[];
  /** By a card's `picture`: a data: address, in which an SVG can run no script of this site's. */
  pictures: Record<string, string>;
}

const isText = (text: unknown) =>
  typeof text === "string" || (isRecord(text) && typeof text.fr === "string" && typeof text.en === "string");

/** Enough to be shown. The module checks the rest when a game starts. */
const isCard = (card: unknown): card is Card =>
  isRecord(card) &&
  isText(card.title) &&
  isText(card.text) &&
  typeof card.picture === "string" &&
  typeof card.category === "string" &&
  typeof card.value === "number";

const isPictures = (pictures: unknown): pictures is Record<string, string> =>
  isRecord(pictures) &&
  Object.values(pictures).every(
    (address) => typeof address === "string" && address.startsWith("data:image/"),
  );

function readKeptCards(data: unknown): KeptCards | undefined {
  if (!isRecord(data)) return undefined;
  const { file, cards, pictures } = data;
  const isWhole =
    typeof file === "string" && Array.isArray(cards) && cards.every(isCard) && isPictures(pictures);
  return isWhole ? { file, cards, pictures } : undefined;
}

export const ownCards = new Store<KeptCards | null>({
  key: "recre.camping.own-cards",
  format: 1,
  initial: null,
  read: readKeptCards,
});

/** A saved game carries its cards, but not their pictures: these must outlive the list. */
export function picturesInPlay(): KeptCards["pictures"] {
  const isInPlay = ([name]: [string, string]) => savedGame.value?.recording.includes(JSON.stringify(name));
  return Object.fromEntries(Object.entries(ownCards.value?.pictures ?? {}).filter(isInPlay));
}

export function forgetOwnCards(): void {
  const pictures = picturesInPlay();
  if (Object.keys(pictures).length > 0) ownCards.set({ file: "", cards: [], pictures });
  else ownCards.clear();
}
