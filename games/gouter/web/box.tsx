// Goûtermageddon on the home page's shelf.
import cover from "games/gouter/web/pictures/cover.webp";
import { Logo } from "games/gouter/web/theme/logo";
import type { GameBox } from "web/home/game_box";
import { catalogue } from "web/language";

const texts = catalogue({
  fr: {
    genre: "Bagarre pâtissière",
    pitch: "Garde la cerise, et mange le gâteau sous les pieds des autres. Entre amis, sur le même Wi-Fi.",
    players: "1 à 8 joueurs",
    length: "12 min",
  },
  en: {
    genre: "Cake brawl",
    pitch: "Hold on to the cherry, and eat the cake from under the others. With friends, on the same Wi-Fi.",
    players: "1 to 8 players",
    length: "12 min",
  },
});

export const box: GameBox = {
  title: "Goûtermageddon",
  rank: 2,
  address: "gouter/",
  cover,
  color: "#b8284a",
  Logo: () => <Logo />,
  texts,
  gameToResume: () => undefined,
};
