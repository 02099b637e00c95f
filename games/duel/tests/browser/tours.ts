import type { Page } from "@playwright/test";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { everyWindow, lookAtEach, lookAtOptions, type Tour } from "web/tests/tour";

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
    // A finger gets no sheet: it reads the back.
    const hasMouse = document.documentElement.dataset.pointer === "mouse";
    if (hasMouse && !isOnScreen(".hand-sheet")) misfits.push(`sheet of ${id}`);
    play.turnedCard.value = 0;
    await rendered();
    if (!isOnScreen(".slot-back")) misfits.push(`back of ${id}`);
    play.turnedCard.value = null;
    slot?.dispatchEvent(new PointerEvent("pointerleave"));
  }
  play.table.value = table;
  return misfits;
}

/** With nobody against them, the two sides only fill their hands. */
function endTurns(page: Page, count: number): Promise<void> {
  return page.evaluate((turns) => {
    const { play } = duelPage.app;
    for (let turn = 0; turn < turns; turn++) {
      play.liftCurtain();
      play.endTurn();
      play.skip();
    }
    play.liftCurtain();
  }, count);
}

function matchOf(teamSize: number): Tour {
  const isUsual = teamSize < 5;
  return {
    page: "duel/index.html",
    part: `${teamSize} a side`,
    async walk(page, look) {
      const game = await new DuelPage(page).open({ isAgainstComputer: false, teamSize });
      await game.press("Nouveau duel");
      if (isUsual) await look(".settings");
      await game.press(/^Recruter les/);
      await look(".roster", { name: `draft of ${teamSize}`, ...(isUsual && { findMore: findOverflows }) });
      await game.press(/^Charmeur de serpents$/i);
      for (let pick = 0; pick < 2 * teamSize; pick++)
        await page.locator(".draft-actions .primary").press("Enter");
      if (isUsual) await look(".curtain");
      await endTurns(page, 6);
      await game.press(/^Marcher/);
      await look(".hud", { name: `round of ${teamSize}`, ...(isUsual && { findMore: findMisfits }) });
      if (isUsual) {
        await game.press("Menu");
        await look(".match-menu");
        await page.keyboard.press("Escape");
      }
      await endTurns(page, 14);
      await look(".verdict", { name: `verdict of ${teamSize}` });
    },
  };
}

export const tours: Tour[] = [
  {
    page: "duel/index.html",
    part: "title",
    async walk(page, look) {
      const game = await new DuelPage(page).open();
      await look(".title", { windows: everyWindow });
      await lookAtOptions(page, look);
      await game.press("Premier duel guidé");
      await game.settle();
      await look(".guide-words");
      await game.press("Menu");
      await page.getByRole("link", { name: "Tous les jeux" }).click();
      await look(".leaving");
    },
  },
  {
    page: "duel/index.html",
    part: "help",
    async walk(page, look) {
      await (await new DuelPage(page).open()).press("Règles");
      await lookAtEach(page, look, "dialog label:has([type=radio])");
    },
  },
  matchOf(4),
  matchOf(10),
];
