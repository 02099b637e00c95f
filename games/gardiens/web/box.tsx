// Petits Gardiens on the home page's shelf.
import cover from "games/gardiens/web/pictures/cover.webp";
import { levelAddress } from "games/gardiens/web/store/own_level";
import { latestGame } from "games/gardiens/web/store/saved_game";
import { Logo } from "games/gardiens/web/theme/logo";
import type { GameBox } from "web/home/game_box";
import { catalogue, inLanguage } from "web/language";

const texts = catalogue({
  fr: {
    genre: "Défense de château",
    pitch: "Pose tes gardiens le long du chemin, fais-les grandir, et ne laisse passer aucun monstre.",
    players: "1 joueur",
    length: "5–10 min",
    wave: (number: number) => `vague ${number}`,
  },
  en: {
    genre: "Castle defence",
    pitch: "Place your guardians along the path, help them grow, and let no monster through.",
    players: "1 player",
    length: "5–10 min",
    wave: (number) => `wave ${number}`,
  },
});

export const box: GameBox = {
  title: "Petits Gardiens",
  rank: 1,
  address: "gardiens/",
  cover,
  color: "#3a2868",
  Logo,
  texts,
  gameToResume() {
    const latest = latestGame();
    if (!latest) return undefined;
    return {
      address: `gardiens/${levelAddress(latest.level)}`,
      label: `${inLanguage(latest.name)} · ${texts.wave(latest.wave)}`,
    };
  },
};
