// Sorcerers Duel on the home page's shelf.
import { Logo } from "games/duel/web/art/logo";
import cover from "games/duel/web/pictures/cover.webp";
import { matchAddress, savedMatch } from "games/duel/web/store/saved_match";
import { progressOf } from "games/duel/web/texts";
import type { GameBox } from "web/home/game_box";
import { catalogue } from "web/language";

const texts = catalogue({
  fr: {
    genre: "Duel tactique",
    pitch: "Recrute tes sorciers, tends tes pièges, et accomplis le rituel avant l’autre camp.",
    players: "1–2 joueurs",
    length: "20–40 min",
  },
  en: {
    genre: "Tactical duel",
    pitch: "Recruit your sorcerers, lay your traps, and complete the ritual before the other side does.",
    players: "1–2 players",
    length: "20–40 min",
  },
});

export const box: GameBox = {
  title: "Sorcerers Duel",
  rank: 3,
  address: "duel/",
  cover,
  color: "#241a52",
  Logo,
  texts,
  gameToResume() {
    const saved = savedMatch.value;
    return saved ? { address: `duel/${matchAddress}`, label: progressOf(saved.round) } : undefined;
  },
};
