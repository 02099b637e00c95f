// Camping on the home page's shelf.
import { Logo } from "games/camping/web/art/logo";
import cover from "games/camping/web/pictures/cover.svg";
import { gameHash, savedGame } from "games/camping/web/store/saved_game";
import type { GameBox } from "web/home/game_box";
import { catalogue } from "web/language";

const texts = catalogue({
  fr: {
    genre: "Cartes et pastis",
    pitch: "Vingt-sept emplacements, un voisin de trop. Plante ta tente, et sors l’accordéon.",
    players: "1 joueur",
    length: "5–10 min",
    unfinished: "Le voisin t’attend",
  },
  en: {
    genre: "Cards and pastis",
    pitch: "Twenty-seven pitches, one neighbour too many. Put up your tent, and get out the accordion.",
    players: "1 player",
    length: "5–10 min",
    unfinished: "Your neighbour awaits",
  },
});

export const box: GameBox = {
  title: "Camping",
  rank: 4,
  address: "camping/",
  cover,
  color: "#12807e",
  Logo: () => <Logo size={1.55} />,
  texts,
  gameToResume: () =>
    savedGame.value ? { address: `camping/${gameHash}`, label: texts.unfinished } : undefined,
};
