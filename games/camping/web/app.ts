// What lasts as long as the page, and the way between the title and a game.

import { signal } from "@preact/signals";
import { Deck } from "games/camping/web/cards/deck";
import type { Camping } from "games/camping/web/module/camping";
import type { Content, Table } from "games/camping/web/module/types";
import { Thinker } from "games/camping/web/opponent/thinker";
import { rehearsal } from "games/camping/web/rehearsal";
import { openSound } from "games/camping/web/sound/sound";
import { options } from "games/camping/web/store/options";
import { ownCards } from "games/camping/web/store/own_cards";
import { gameHash, type SavedGame, savedGame } from "games/camping/web/store/saved_game";
import { Match } from "games/camping/web/table/match";
import type { Soundtrack } from "web/audio/soundtrack";
import type { Loaded } from "web/module/wasm_module";
import type { Report } from "web/problems";
import { randomSeed } from "web/random";
import { heldSlot } from "web/saves/slot";
import { askBeforeGoingHomeIf } from "web/ui/home_link";
import { provided } from "web/ui/provided";

type PlainDialog = "menu" | "rules" | "options" | "cards" | "startOver";

export type OpenDialog = { name: PlainDialog } | { name: "cannotStart" | "cannotResume"; report: Report };

export class App {
  /** Null on the title. */
  readonly match = signal<Match | null>(null);
  readonly dialog = signal<OpenDialog | null>(null);
  readonly sound: Soundtrack;
  readonly thinker: Thinker;

  constructor(
    readonly camping: Camping,
    readonly content: Content,
    wasmBinary: Uint8Array,
  ) {
    this.sound = openSound(camping, wasmBinary);
    this.thinker = new Thinker(camping, wasmBinary);
    askBeforeGoingHomeIf(
      () => heldSlot.value?.isKept === false || (savedGame.value !== null && !savedGame.isKept),
    );
    addEventListener("hashchange", () => {
      this.dialog.value = null;
      this.#followAddress();
    });
    this.#followAddress();
  }

  /** Asks first if a game is saved, which may be another tab's. */
  start(): void {
    if (savedGame.value) this.open("startOver");
    else this.startOver();
  }

  /** The saved game, if any, is lost. */
  startOver(): void {
    const { opponent, special, deck } = options.value;
    const own = deck === "game" ? [] : (ownCards.value?.cards ?? []);
    const builtIn = deck === "own" && own.length > 0 ? [] : this.content.cards;
    const table = this.camping.call("start", {
      seed: rehearsal.seed ?? randomSeed(),
      specials: { blue: special },
      cards: [...builtIn, ...own],
    });
    // The opponent has its own, since the game's would tell it the draws to come.
    const seed = rehearsal.seed ?? randomSeed();
    this.#sitAt(table, { opponent, seed, builtInCards: builtIn.length }, "cannotStart");
    // Pictures that only the former game was using.
    if (table.value && ownCards.value?.cards.length === 0) ownCards.clear();
  }

  resume(): void {
    const saved = savedGame.value;
    if (saved)
      this.#sitAt(this.camping.call("resume", { recording: saved.recording }), saved, "cannotResume");
  }

  /** The game stays saved. */
  showTitle(): void {
    this.match.value?.leave();
    this.match.value = null;
    this.sound.setMood("title");
    if (location.hash) history.replaceState(null, "", location.pathname);
  }

  open(name: PlainDialog): void {
    this.dialog.value = { name };
  }

  #followAddress(): void {
    if (location.hash === gameHash && !this.match.value) this.resume();
    if (location.hash !== gameHash || !this.match.value) this.showTitle();
  }

  #sitAt(
    table: Loaded<Table>,
    seating: Omit<SavedGame, "recording">,
    failure: "cannotStart" | "cannotResume",
  ) {
    if (!table.value) {
      this.dialog.value = { name: failure, report: table };
      return;
    }
    const deck = new Deck(this.content, table.value.cards, seating.builtInCards);
    this.match.value?.leave();
    this.match.value = new Match(this, table.value, deck, seating);
    if (location.hash !== gameHash) history.pushState(null, "", gameHash);
  }
}

export const [AppContext, useApp] = provided<App>("App");
