import { readFileSync } from "node:fs";
import { cardBackPicture, cardPicture, illustratedCards } from "games/duel/web/art/card_pictures";
import { brokenDrawings } from "web/tests/drawings";
import { expect, test } from "web/tests/fixtures";

const { cards } = JSON.parse(readFileSync("games/duel/data/cards.json", "utf8")) as {
  cards: Record<string, { family: Parameters<typeof cardPicture>[1] }>;
};

test("each built-in card has a picture of its own, and no picture is left without a card", () => {
  const ids = Object.keys(cards);
  expect([...illustratedCards].sort()).toEqual(ids.sort());
  expect(new Set(ids.map((id) => cardPicture(id))).size).toBe(ids.length);
});

test("a card without a picture gets its family's, whatever its id", () => {
  const families = [...new Set(Object.values(cards).map(({ family }) => family))];
  expect(new Set(families.map((family) => cardPicture("home-made", family))).size).toBe(7);
  expect(cardPicture("constructor", "trap")).toBe(cardPicture("home-made", "trap"));
});

test("the browser can read every picture", async ({ page }) => {
  const pictures = Object.fromEntries([...illustratedCards, "home-made"].map((id) => [id, cardPicture(id)]));
  expect(await brokenDrawings(page, { ...pictures, back: cardBackPicture() })).toEqual([]);
});
