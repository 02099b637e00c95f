import type { ComponentType } from "preact";

/** A game joins the shelf by exporting one of these as `box` from games/GAME/web/box.tsx. */
export interface GameBox {
  title: string;
  /** Its place on the shelf, from 1. */
  rank: number;
  /** Addresses are relative to the home page. */
  address: string;
  /** A picture from the game's own renderer, of the `coverSize` of web/build/pictures.ts. */
  cover: string;
  /** Of the cardboard. */
  color: string;
  Logo: ComponentType;
  texts: { genre: string; pitch: string; players: string; length: string };
  /** The game left unfinished in this browser, if any. */
  gameToResume(): { address: string; label: string } | undefined;
}
