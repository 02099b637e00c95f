// The guided first duel, and the help page.
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { finishLesson, followGuide } from "games/duel/tests/browser/pupil";
import { expect, screens, test } from "web/tests/fixtures";

test("a newcomer who follows the arrow wins the guided duel, and nothing else is allowed", async ({
  page,
}) => {
  const game = await new DuelPage(page).open();
  await game.press("Premier duel guidé");
  await followGuide(game);
  await game.press(/^Fin du tour/);
  await expect(page.getByRole("status").filter({ hasText: "suis la flèche" })).toBeVisible();
  expect((await game.table()).moves).toBe(0);

  const taught = new Set<string | null>();
  const followUntil = async (gesture: string) => {
    while (!(await page.locator(".gesture", { hasText: gesture }).count()))
      taught.add(await followGuide(game));
  };
  await followUntil("Choisis la case B4");
  await game.touch([3, 3]);
  expect((await game.command()).step.kind).toBe("target");
  await followUntil("Choisis le seuil");
  await game.press(/^3\+/);
  expect((await game.command()).step.kind).toBe("threshold");
  for (const heading of await finishLesson(game)) taught.add(heading);
  const steps = await page.evaluate(() => duelPage.duel.call("lesson", {}).map(({ step }) => step));
  expect(taught.size).toBe(new Set(steps).size);
  expect((await game.table()).ends).toEqual([{ winner: "rubis", victory: "ritual" }]);

  await game.press("Un vrai duel");
  await expect(game.button("Départ rapide")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Reprendre/, includeHidden: true })).toHaveCount(0);
});

test.describe("on a phone, in English", () => {
  test.use({ ...screens.phone, locale: "en-GB" });

  test("the guide is followed by touch, and leaves the board in sight", async ({ page }) => {
    const game = await new DuelPage(page, "finger").open();
    await game.press("Guided first duel");
    await followGuide(game);
    const guide = await page.locator(".guide").boundingBox();
    const [corner] = await game.pixelOf([0, 5]);
    expect(guide && guide.x + guide.width).toBeLessThan(corner);
    await finishLesson(game);
    await expect(game.button("A real duel")).toBeVisible();
  });

  test("the help's grimoire has every sorcerer and card", async ({ page }) => {
    const game = await new DuelPage(page, "finger").open();
    const content = await page.evaluate(() => duelPage.duel.call("content", {}));
    await game.press("Rules");
    await expect(page.getByRole("dialog")).toContainText(`after ${content.turns} turns`);
    await page.getByRole("radio").last().check();
    await expect(page.locator(".card-shelf li")).toHaveCount(content.cards.length);
    await game.press("Trap");
    await game.press(/^Sticky Rune/);
    await expect(page.locator(".card-reading")).toContainText(/Invisible.*corner.*Brokk/);

    await page.getByRole("radio", { name: "Sorcerers" }).check();
    await expect(page.locator(".faces li")).toHaveCount(content.sorcerers.length);
    await game.press("Chronomancer");
    await expect(page.locator(".book")).toContainText("3 AP in reserve");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});
