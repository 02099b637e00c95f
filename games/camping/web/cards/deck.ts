import noPicture from "games/camping/web/art/no_picture.svg";
import type { Card, Content } from "games/camping/web/module/types";
import { ownCards } from "games/camping/web/store/own_cards";

export interface PicturedCard extends Card {
  /** For an <img>, and nothing else: a player's SVG may hold scripts. */
  address: string;
}

/** A list of cards with their pictures. Those after the first `builtInCards` are the player's. */
export class Deck {
  readonly cards: PicturedCard[];
  /** The browser keeps a picture for as long as something holds it. */
  readonly #loaded: HTMLImageElement[] = [];

  constructor(content: Content, cards: readonly Card[], builtInCards: number) {
    const drawn = new Set(content.cards.map(({ picture }) => picture));
    const own = new Map(Object.entries(ownCards.value?.pictures ?? {}));
    this.cards = cards.map((card, index) => {
      const builtIn = drawn.has(card.picture) ? `data/pictures/${card.picture}.svg` : noPicture;
      return { ...card, address: (index >= builtInCards && own.get(card.picture)) || builtIn };
    });
  }

  at(index: number): PicturedCard {
    const card = this.cards[index];
    if (!card) throw new RangeError(`There is no card ${index}`);
    return card;
  }

  /** So that no card is drawn blank, even if the network goes. */
  preload(): void {
    for (const { address } of this.cards) this.#loaded.push(Object.assign(new Image(), { src: address }));
  }
}
