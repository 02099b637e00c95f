import { DuelPage } from "games/duel/tests/browser/duel_page";
import { stackDecks } from "games/duel/tests/browser/stacked_decks";
import type { Cell } from "games/duel/web/module/types";
import { expect, test } from "web/tests/fixtures";

test.use({ viewport: { width: 640, height: 360 } });

test("behind the curtain, neither the page nor the canvas depends on a hand or a hidden trap", async ({
  page,
}) => {
  const behindCurtain = async (hand: string[], trap: Cell) => {
    await stackDecks(page, hand);
    const game = await new DuelPage(page).open({ isAgainstComputer: false, teamSize: 1, boardSize: 6 });
    await game.quickStart();
    await game.press("Je suis Rubis");
    await game.press(game.card(0));
    await game.touch(trap);
    await game.press(/^2\+/);
    await game.press("Passer");
    await game.tick(2);
    const seenByOwner = await game.picture();
    await game.press(/^Fin du tour/);
    await game.press("Passer");
    await expect(game.button("Je suis Myrtille")).toBeFocused();
    const picture = await game.picture();
    return { game, seenByOwner, picture, html: await page.locator("body").innerHTML() };
  };
  const first = await behindCurtain(["sticky-rune", "mend", "fireball"], [1, 3]);
  const second = await behindCurtain(["shadow-snare", "blink", "smite"], [4, 3]);
  expect(second.html).toBe(first.html);
  expect(second.seenByOwner === first.seenByOwner, "the owner sees the trap").toBe(false);
  expect(second.picture === first.picture, "nobody else does").toBe(true);

  await second.game.press("Je suis Myrtille");
  await second.game.press("Journal");
  await expect(page.getByRole("log")).toContainText("joue une carte face cachée");
});
