import type { Page } from "@playwright/test";
import { BalancePage } from "games/gardiens/tests/browser/balance_page";
import { refuseWebGl } from "games/gardiens/tests/browser/board_helpers";
import { EditorPage } from "games/gardiens/tests/browser/editor_page";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { openMap, storedInFormat1 } from "games/gardiens/tests/browser/map_helpers";
import { simulate } from "games/gardiens/tests/browser/native";
import { PictureWorkshop } from "games/gardiens/tests/browser/picture_workshop";
import { ReplayPage } from "games/gardiens/tests/browser/replay_page";
import { SoundWorkshop } from "games/gardiens/tests/browser/sound_workshop";
import { type Era, eras } from "games/gardiens/web/module/types";
import { store } from "web/tests/stored";
import { everyWindow, lookAtEach, lookAtOptions, press, type Tour } from "web/tests/tour";

const monsters = ["gluant", "filou", "voltigeur", "gigogne", "carapace", "dragon"];

/** As full as the interface gets. */
const crowded = {
  ...meadow,
  or: 12_000,
  gardiens: undefined,
  heros: true,
  pouvoirs: true,
  didacticiel: { presenter: ["givrine"] },
  vagues: [monsters.map((type) => ({ type, nombre: 12, ecart: 1, delai: 0, force: 2 }))],
};

function gameIn(era: Era): Tour {
  return {
    page: "gardiens/jeu.html",
    part: era,
    async walk(page, lookAt) {
      const look: typeof lookAt = (shown, { name = shown } = {}) => lookAt(shown, { name: `${era} ${name}` });
      const game = new GamePage(page);
      const mainAction = page.locator("dialog .main-action");
      await game.serveLevel(crowded);
      await game.open("niveau=test");
      // The interface is dressed over the pixel scene, which spares building the others.
      await page.evaluate((worn) => document.documentElement.setAttribute("data-era", worn), era);
      await look(".start-card");
      await mainAction.click();
      await look(".character-card");
      await mainAction.click();
      await look(".forecast");
      await page.keyboard.press("Escape");
      await look(".game-menu");
      await press(page, "Options");
      await press(page, "Jeu");
      await look(".options");
      await page.keyboard.press("Escape");
      await page.keyboard.press("Space");
      await game.finishWave();
      await look(".end-card");
    },
  };
}

/** A page with one screen. Its portraits are drawn without 3D, which spares the cores. */
function plain(name: string, shown: string): Tour {
  return {
    page: `gardiens/${name}`,
    async walk(page, look) {
      await page.addInitScript(refuseWebGl, "canvas[hidden]");
      await page.goto(`gardiens/${name}`);
      await look(shown);
    },
  };
}

function workshop(name: string, open: (page: Page) => Promise<void>): Tour {
  return {
    page: `gardiens/${name}`,
    async walk(page, look) {
      await open(page);
      await look(".workshop");
    },
  };
}

export const tours: Tour[] = [
  {
    page: "gardiens/index.html",
    windows: everyWindow,
    async walk(page, look) {
      const scores = [{ pseudo: "W".repeat(16), vagues: 34, battus: 2345, partie: "a" }];
      await page.route("**/api/scores?*", (route) => route.fulfill({ json: { scores } }));
      const { "recre.gardiens.outbox": _, "recre.language": __, ...kept } = storedInFormat1();
      await store(page, kept);
      await openMap(page);
      await look(".map");
      await lookAtOptions(page, look);
    },
  },
  ...eras.map(gameIn),
  {
    page: "gardiens/revoir.html",
    async walk(page, look) {
      const replay = new ReplayPage(page);
      await page.addInitScript(refuseWebGl, "canvas[hidden]");
      await replay.visit("revoir.html");
      await look(".lobby-games");
      await replay.watch(simulate("monde1-1").recording);
      await look("[type=range], [role=slider]", { name: "replay" });
    },
  },
  {
    page: "gardiens/editeur.html",
    async walk(page, look) {
      const editor = new EditorPage(page);
      await editor.open();
      await editor.verdict.waitFor();
      await lookAtEach(page, look, ".editor-side > .switch button");
      await press(page, "Partager");
      await look("dialog");
    },
  },
  {
    page: "gardiens/jeu.html",
    part: "no such level",
    async walk(page, look) {
      await page.goto("gardiens/jeu.html?niveau=perso.perdu");
      await look(".status .home-link");
    },
  },
  plain("personnages.html", ".gallery"),
  plain("sons.html", ".room"),
  plain("visites.html", "main"),
  workshop("equilibrage.html", (page) => new BalancePage(page).open("", "monde1-1")),
  workshop("son.html", (page) => new SoundWorkshop(page).open("effect/poser")),
  ...["lumieres.html", "textures.html", "modeles.html"].map((name) =>
    workshop(name, (page) => new PictureWorkshop(page, "").open(name)),
  ),
];
