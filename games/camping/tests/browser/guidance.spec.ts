// What the table tells a player who has not read the rules.
import type { Locator, Page } from "@playwright/test";
import {
  aCard,
  carry,
  drag,
  gameWhere,
  keep,
  moveOf,
  rehearse,
  savedGameKey,
  settled,
  sitAt,
  slotAt,
  targetAt,
} from "games/camping/tests/browser/campsite";
import type { View } from "games/camping/web/module/types";
import { expect, test } from "web/tests/fixtures";
import { stored } from "web/tests/stored";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => rehearse(page));

const veteran = { "recre.camping.options": { knowsHighSeason: true } };

test("a first game states its goal, and each glass tells what it will do", async ({ page }) => {
  const specials = { blue: "storm", red: "headache" } as const;
  await sitAt(page, await gameWhere(() => true, { cards: [aCard("defense", 2)], first: "blue", specials }));
  const goal = page.getByRole("heading", { name: "Occupe les 27 emplacements" });
  await expect(goal).toBeVisible();
  await page.getByRole("button", { name: "Mal de crâne" }).click();
  await expect(page.getByRole("alert")).toContainText("tu passes 3 tours");
  await targetAt(page, "own-glass").click();
  await expect(page.getByRole("alert")).toContainText("4 emplacements les plus forts du voisin");

  await page.keyboard.press("Digit1");
  await expect(goal).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(page.locator(".hint")).toContainText("Gérard a pris un emplacement");
  await page.keyboard.press("Digit1");
  await expect(page.locator(":focus"), "not the pitch just taken").toHaveAccessibleName(/libre/);
});

test("a card with no target is dimmed, and one that the neighbour bins is not said to be played", async ({
  page,
}) => {
  await sitAt(page, await gameWhere(() => true, { cards: [aCard("attaque", 2)], first: "blue" }));
  await expect(page.locator(".slot.is-idle")).toHaveCount(5);
  await drag(page, { slot: 0, target: "bin" });
  await expect(page.locator(".last-card")).toContainText("Gérard a jeté");
  await expect(page.locator(".hint")).toContainText("Gérard a jeté sa carte");
});

test("in high season an attack shows its stakes, and offers only the targets it has", async ({ page }) => {
  const attackIn = ({ hand }: View) =>
    hand.findIndex(({ card, targets }) => card === 0 && targets.length > 1);
  const camping = await gameWhere((view) => view.turn === 24 && attackIn(view) >= 0, {
    cards: [aCard("attaque", 1), aCard("defense", 5)],
  });
  const slot = attackIn(camping.call("view", {}));
  await sitAt(page, camping);
  await expect(page.locator(".season")).toHaveText("Attaques ×2 · ×3 dans 6 tours");
  await expect(slotAt(page, slot).locator(".card-value")).toHaveText("1×2");
  await slotAt(page, slot).click();
  await expect(page.locator(".hint")).toHaveText(/^Force 1 × 2\s: envahis un emplacement du voisin$/);
});

test("a storm with nothing to strike is pointed out before it is spent", async ({ page }) => {
  const cards = [aCard("bibine", 5)];
  await sitAt(page, await gameWhere(({ campers }) => campers.blue.glass === 5, { cards, first: "blue" }));
  await carry(page, { slot: 0, target: "own-glass" });
  await expect(page.locator(".hint")).toContainText("rien à foudroyer");
});

async function win(page: Page): Promise<Locator> {
  const camping = await gameWhere(({ campers }, game) => {
    const { events } = game.call("preview", moveOf(game));
    const gained = events.filter((event) => event.type === "pitch" && event.cause === "invaded");
    return campers.blue.pitches + gained.length === 27;
  });
  await keep(page, veteran);
  await sitAt(page, camping);
  await drag(page, moveOf(camping));
  const ending = page.getByRole("dialog", { name: "Victoire" });
  await expect(ending).toBeVisible();
  return ending;
}

test("a victory outlasts one Enter too many, and leads to the next neighbour", async ({ page }) => {
  const ending = await win(page);
  await page.keyboard.press("Enter");
  await ending.getByRole("button", { name: "Défier Odette" }).click();
  await expect(page.getByRole("heading", { name: "Odette", exact: true })).toBeVisible();
});

test("playing again asks before it replaces another tab's game", async ({ page, context }) => {
  const ending = await win(page);
  const other = await context.newPage();
  await rehearse(other);
  await other.goto("camping/");
  await other.getByRole("button", { name: "Planter la tente" }).click();
  await settled(other);
  const saved = await stored(other, savedGameKey);
  await expect.poll(() => stored(page, savedGameKey)).toBe(saved);
  await ending.getByRole("button", { name: "Défier Odette" }).click();
  await page.getByRole("button", { name: "Annuler" }).click();
  await expect(ending).toBeVisible();
  expect(await stored(page, savedGameKey)).toBe(saved);
});

test("the browser's Back leaves no menu open over the title", async ({ page }) => {
  await page.goto("camping/");
  await page.getByRole("button", { name: "Planter la tente" }).click();
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".title")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a new game asks before it replaces the saved one", async ({ page }) => {
  await sitAt(page, await gameWhere(({ turn }) => turn === 3));
  await page.goto("camping/");
  const saved = await stored(page, savedGameKey);
  await page.getByRole("button", { name: "Nouvelle partie" }).click();
  await page.getByRole("button", { name: "Annuler" }).click();
  expect(await stored(page, savedGameKey)).toBe(saved);
  await page.getByRole("button", { name: "Nouvelle partie" }).click();
  await page.getByRole("button", { name: "Lever le camp" }).click();
  await expect(page.locator(".turn")).toHaveText("Tour 1");
});

test("removed cards leave their pictures to the saved game, and to no other", async ({ page }) => {
  const ownCardsKey = "recre.camping.own-cards";
  const igloo = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;
  const cards = [{ ...aCard("defense", 1), picture: "igloo" }];
  await keep(page, {
    [ownCardsKey]: { file: "cartes.json", cards, pictures: { igloo } },
    "recre.camping.options": { deck: "own" },
  });
  const press = (name: string) => page.getByRole("button", { name }).click();
  await page.goto("camping/");
  await press("Planter la tente");
  await settled(page);
  await page.goBack();
  await press("Cartes");
  await press("Retirer mes cartes");
  await expect(page.getByRole("region", { name: "Tes cartes" })).toBeHidden();
  await page.reload();
  await press("Reprendre");
  await expect(slotAt(page, 0).locator("img")).toHaveAttribute("src", igloo);

  await page.goBack();
  await press("Nouvelle partie");
  await press("Lever le camp");
  expect(await stored(page, ownCardsKey)).toBeNull();
});
