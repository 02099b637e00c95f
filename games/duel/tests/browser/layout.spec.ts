import type { Page } from "@playwright/test";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";

const locales = ["fr-FR", "en-GB"];

/** Runs in the page: leafs through the draft, and names what overflows its page or its card. */
async function findOverflows(): Promise<string[]> {
  const overflows = new Set<string>();
  for (const portrait of document.querySelectorAll<HTMLElement>(".roster button")) {
    portrait.click();
    await new Promise((resolve) => setTimeout(resolve));
    const leaf = document.querySelector(".leaf")?.getBoundingClientRect();
    for (const part of document.querySelectorAll<HTMLElement>(
      ".biography > *, .deck li, .card-name, .card-phrase",
    )) {
      const { top, bottom, height } = part.getBoundingClientRect();
      const picture = part.parentElement?.querySelector(".card-picture");
      const crushesPicture = picture && picture.clientHeight < picture.clientWidth / 3;
      const leavesPage = height > 0 && leaf && (top < leaf.top || bottom > leaf.bottom);
      if (part.scrollWidth > part.clientWidth + 8 || crushesPicture || leavesPage)
        overflows.add(part.textContent);
    }
  }
  return [...overflows];
}

/** Runs in the page: puts each card in a full hand, and names those whose face, sheet or back does not fit. */
async function findMisfits(): Promise<string[]> {
  const { play, grimoire } = duelPage.app;
  const table = play.table.value;
  if (!table?.command) return ["no hand"];
  // Preact renders in a microtask.
  const rendered = () => Promise.resolve();
  const isOnScreen = (selector: string) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && box.top >= 0 && box.left >= 0;
  };
  const misfits: string[] = [];
  for (const { id } of grimoire.content.cards) {
    const hand = [{ card: id, refusal: null, isDiscarded: false }, ...table.command.hand.slice(1)];
    play.table.value = { ...table, command: { ...table.command, hand } };
    await rendered();
    const slot = document.querySelector(".slot");
    const picture = slot?.querySelector(".card-picture");
    const texts = [...(slot?.querySelectorAll(".card-name, .card-phrase") ?? [])];
    const isCut = texts.some((text) => text.scrollWidth > text.clientWidth);
    if (!picture || isCut || picture.clientHeight < picture.clientWidth / 3) misfits.push(`face of ${id}`);
    slot?.dispatchEvent(new PointerEvent("pointerenter", { pointerType: "mouse" }));
    await rendered();
    if (!isOnScreen(".slot > .sheet")) misfits.push(`sheet of ${id}`);
    play.turnedCard.value = 0;
    await rendered();
    if (!isOnScreen(".slot-back")) misfits.push(`back of ${id}`);
    play.turnedCard.value = null;
  }
  return misfits;
}

async function checkOptions(page: Page, game: DuelPage): Promise<void> {
  await game.press("Options");
  for (const tab of await page.locator(".tabs button").all()) {
    await game.press(tab);
    await expectSoundLayout(page);
  }
  await page.keyboard.press("Escape");
}

for (const [name, screen] of Object.entries(screens)) {
  for (const locale of locales) {
    test.describe(`${name}, ${locale}`, () => {
      test.use({ ...screen, locale });

      test("no text is clipped, from the title to the end of a round", async ({ page }) => {
        const teamSize = locale === "fr-FR" ? 4 : 10;
        const game = new DuelPage(page, name === "phone" ? "finger" : "mouse");
        await game.open({ isAgainstComputer: false, teamSize });
        await expectSoundLayout(page);
        await checkOptions(page, game);
        await game.press(/^(Nouveau duel|New duel)$/);
        await expectSoundLayout(page);
        await game.press(/^(Recruter les|Draft the)/);
        await expectSoundLayout(page);
        expect(await page.evaluate(findOverflows)).toEqual([]);

        await game.press(/^(Charmeur de serpents|Snake Charmer)$/i);
        for (let pick = 0; pick < 2 * teamSize; pick++) {
          await page.locator(".draft-actions .primary").press("Enter");
        }
        await expectSoundLayout(page);
        // Until the hands are full.
        const endTurns = (count: number) =>
          page.evaluate((turns) => {
            const { play } = duelPage.app;
            for (let turn = 0; turn < turns; turn++) {
              play.liftCurtain();
              play.endTurn();
              play.skip();
            }
            play.liftCurtain();
          }, count);
        await endTurns(6);
        await game.press(/^(Marcher|Walk),/);
        await expectSoundLayout(page);
        expect(await page.evaluate(findMisfits)).toEqual([]);
        await endTurns(14);
        await expect(page.locator(".verdict")).toBeVisible();
        await expectSoundLayout(page);
      });
    });
  }
}
