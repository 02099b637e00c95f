import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import type { Room, TrophyId } from "games/gouter/web/module/types";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";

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

const runs = [
  { locale: "fr-FR", viewport: screens.phone.viewport },
  { locale: "en-GB", viewport: { width: 390, height: 844 } },
];

for (const { locale, viewport } of runs) {
  test.describe(`${locale}, ${viewport.width} by ${viewport.height}`, () => {
    test.use({ ...smallScreen, ...screens.phone, locale, viewport });

    test("every screen fits a phone, and the last player's choices are sent", async ({ page }) => {
      const game = await new PartyPage(page, "finger").open();
      await page.getByRole("textbox").fill("Marie-Charlotte");
      await expectSoundLayout(page);
      expect(await page.evaluate(() => document.getAnimations().length), "reduced motion").toBe(0);
      await game.press(/entre amis|with friends/);
      await expectSoundLayout(page);
      await game.press(/Créer|Create/);
      await game.expectPhase("warm-up");
      await page.evaluate(() => party.gouter.call("command", { do: "settings", players: 8 }));
      await expect(page.locator(".chip")).toHaveCount(8);
      await expectSoundLayout(page);
      for (const dialog of [/Personnage|Character/, /Réglages|Settings/, /Invit/, /Menu/]) {
        await game.press(dialog);
        await expectSoundLayout(page);
        await game.press(/Fermer|Close/);
      }

      const late = lateIn(await game.room());
      for (const phase of ["round", "trophies", "pause"] as const) {
        await game.pretend({ ...late, phase });
        await game.expectPhase(phase);
        await expectSoundLayout(page);
      }
      await game.press(/Mille-Feuille/i);
      await game.press(/Le Chat|The Cat/);
      expect((await page.evaluate(() => sent.commands)).slice(-2)).toEqual([
        { do: "choose", map: "mille-feuille" },
        { do: "choose", character: "le-chat" },
      ]);
    });
  });
}
