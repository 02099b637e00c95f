import type { Page } from "@playwright/test";
import { PartyPage } from "games/gouter/tests/browser/party_page";
import type { Room, TrophyId } from "games/gouter/web/module/types";
import { expect } from "web/tests/fixtures";
import { haveNoServer } from "web/tests/stored";
import { everyWindow, lookAtEach, lookAtOptions, press, type Tour } from "web/tests/tour";

const trophies: TrophyId[] = ["glouton", "kamikaze", "promoteur", "pas-sa-faute", "artificier", "cueilleur"];

/** The end of a long match, in which this page's player is last. */
function lateIn(room: Room): Partial<Room> {
  return {
    round: 2,
    secondsLeft: 10,
    members: room.members.map((member, index) => ({ ...member, score: 100 + index * 12, roundScore: 48 })),
    catchUp: { chooser: 0, leader: 7, map: "", hasImposed: false, imposed: "le-chat" },
    awards: trophies.map((trophy, seat) => ({ trophy, seats: [seat], figure: 123_456 })),
  };
}

/** Runs in the page. The title could scroll, but nobody would think of it. */
function findHiddenCast(): string[] {
  const bottom = document.querySelector(".title")?.getBoundingClientRect().bottom ?? Infinity;
  return bottom > innerHeight + 4
    ? [`the cast sinks into the custard by ${Math.round(bottom - innerHeight)} px`]
    : [];
}

async function enterFullRoom(page: Page): Promise<PartyPage> {
  const game = await new PartyPage(page).open();
  await game.enter("Marie-Charlotte");
  await page.evaluate(() => party.gouter.call("command", { do: "settings", players: 8 }));
  await expect(page.locator(".chip")).toHaveCount(8);
  return game;
}

export const tours: Tour[] = [
  {
    page: "gouter/index.html",
    part: "title",
    windows: everyWindow,
    async walk(page, look) {
      await new PartyPage(page).open();
      await page.getByRole("textbox").fill("Marie-Charlotte");
      await look(".title", { findMore: findHiddenCast });
      await lookAtOptions(page, look);
      await press(page, "Comment on joue");
      await look(".help");
      await press(page, "Fermer");
      await press(page, /entre amis/);
      await look(".nearby");
    },
  },
  {
    page: "gouter/index.html",
    part: "warm-up",
    windows: everyWindow,
    async walk(page, look) {
      const game = await enterFullRoom(page);
      await look("[data-phase=warm-up]");
      for (const dialog of [/Personnage/, /Réglages/, /Invit/, /Menu/]) {
        await game.press(dialog);
        await look("dialog", { name: dialog.source });
        await game.press("Fermer");
      }
    },
  },
  {
    page: "gouter/index.html",
    part: "match",
    windows: everyWindow,
    async walk(page, look) {
      const game = await enterFullRoom(page);
      const late = lateIn(await game.room());
      for (const phase of ["round", "trophies", "pause"] as const) {
        await game.pretend({ ...late, phase });
        await look(`[data-phase=${phase}], .results.${phase}`, { name: phase });
      }
      // The last player's choices are on no other test's way.
      await game.press(/Mille-Feuille/i);
      await game.press(/Le Chat/);
      expect((await page.evaluate(() => sent.commands)).slice(-2)).toEqual([
        { do: "choose", map: "mille-feuille" },
        { do: "choose", character: "le-chat" },
      ]);
    },
  },
  {
    page: "gouter/index.html",
    part: "no server",
    windows: everyWindow,
    async walk(page, look) {
      await haveNoServer(page);
      await new PartyPage(page).open();
      await look(".status .home-link");
    },
  },
  {
    page: "gouter/editeur.html",
    async walk(page, look) {
      await page.goto("gouter/editeur.html");
      await lookAtEach(page, look, ".tabs button");
      await press(page, "Ouvrir");
      await look("dialog");
    },
  },
];
