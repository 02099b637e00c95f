import type { ComponentType } from "preact";

/** A game joins the shelf by exporting one of these as `box` from games/GAME/web/box.tsx. */
export interface GameBox {
  title: string;
  /** Addresses are relative to the home page. */
  address: string;
  /** A 16:9 picture from the game's own renderer. */
  cover: string;
  /** Of the cardboard. */
  color: string;
  Logo: ComponentType;
  texts: { genre: string; pitch: string; players: string; length: string };
  /** The game left unfinished in this browser, if any. */
  gameToResume(): { address: string; label: string } | undefined;
}
