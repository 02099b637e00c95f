import {
  drag,
  gameWhere,
  keep,
  moveOf,
  rehearse,
  settled,
  sitAt,
  slotAt,
} from "games/camping/tests/browser/campsite";
import type { Camping } from "games/camping/web/module/camping";
import { everyWindow, lookAtOptions, press, type Tour } from "web/tests/tour";

/** Runs in the page. A card can be too short for its words, by less than a line. */
function findCutCards(): string[] {
  const cards = [...document.querySelectorAll(".card-paper")];
  return cards
    .filter((card) => card.scrollHeight > card.clientHeight + 1)
    .map((card) => `"${card.textContent}" is cut`);
}

/** Runs in the page. */
function findScrolling(): string[] {
  const body = document.querySelector("[data-text=normal] .dialog-body");
  return body && body.scrollHeight > body.clientHeight ? ["it needs scrolling"] : [];
}

function endsAtOnce(camping: Camping): boolean {
  const recording = camping.call("recording", {});
  const { outcome } = camping.call("play", moveOf(camping)).view;
  camping.call("resume", { recording });
  return outcome !== null;
}

export const tours: Tour[] = [
  {
    page: "camping/index.html",
    part: "title",
    windows: everyWindow,
    async walk(page, look) {
      await page.goto("camping/");
      await look(".title");
      await press(page, "Règles");
      await look(".rules-dialog", { findMore: findScrolling });
      await page.keyboard.press("Escape");
      await press(page, "Cartes");
      await look("dialog .card-paper", { findMore: findCutCards });
      await page.keyboard.press("Escape");
      await lookAtOptions(page, look);
    },
  },
  {
    page: "camping/index.html",
    part: "game",
    windows: everyWindow,
    async walk(page, look) {
      const camping = await gameWhere(({ campers }, game) => campers.blue.pitches > 22 && endsAtOnce(game));
      await rehearse(page);
      await keep(page, { "recre.camping.options": { knowsHighSeason: true } });
      await sitAt(page, camping);
      await slotAt(page, 0).click();
      await look(".table", { findMore: findCutCards });
      await press(page, "Menu");
      await look(".match-menu");
      await press(page, "Retour à l’accueil");
      await look(".title", { name: "title with a game to resume" });
      await press(page, /^Reprendre/);
      await settled(page);
      await drag(page, moveOf(camping));
      await look(".ending");
    },
  },
];
