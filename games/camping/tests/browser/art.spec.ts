import { readdirSync, readFileSync } from "node:fs";
import { readyModule } from "games/camping/tests/browser/node_module";
import { odette } from "games/camping/web/art/kit/campers";
import { campsite } from "games/camping/web/art/kit/campsite";
import { expression, moods } from "games/camping/web/art/kit/moods";
import { inked } from "games/camping/web/art/kit/pen";
import { belongings, plot } from "games/camping/web/art/kit/plots";
import { cardBack, defeat, specials, victory } from "games/camping/web/art/kit/postcards";
import { pictureFiles } from "games/camping/web/pictures/files";
import { svgFile } from "web/drawing/svg";
import { brokenDrawings } from "web/tests/drawings";
import { expect, test } from "web/tests/fixtures";

const read = (path: string) => readFileSync(`games/camping/${path}`, "utf8");

const pitch = (index: number, strength: number) =>
  plot(index, "red") +
  belongings(index, "red", strength)
    .map(({ drawing }) => drawing)
    .join("");

test("each built-in card has a picture of its own, and no picture is left without a card", () => {
  const { cards } = JSON.parse(read("data/cards.json")) as { cards: { picture: string }[] };
  const files = cards.map(({ picture }) => `${picture}.svg`);
  expect(readdirSync("games/camping/data/pictures").sort()).toEqual(files.sort());
  expect(new Set(files.map((file) => read(`data/pictures/${file}`))).size).toBe(cards.length);
});

test("the SVG files are those that `npm run pictures` would write", () => {
  const stale = Object.keys(pictureFiles).filter((path) => read(path) !== pictureFiles[path]);
  expect(stale).toEqual([]);
});

test("every pitch looks different at each strength", async () => {
  const camping = await readyModule();
  const maxStrength = camping.call("start", { seed: 1, specials: { blue: "storm" } }).value?.rules
    .maxStrength;
  for (let index = 0; index < 27; index++) {
    const looks = Array.from({ length: maxStrength ?? 0 }, (_, below) => pitch(index, below + 1));
    expect(new Set(looks).size, `pitch ${index}`).toBe(maxStrength);
  }
});

// Chromium may answer it by restyling all the table's drawings, several times a turn.
test("the table's styles do without :has()", () => {
  const sheets = readdirSync("games/camping/web/table").filter((name) => name.endsWith(".css"));
  expect(sheets).toContain("table.css");
  expect(sheets.filter((name) => read(`web/table/${name}`).includes(":has("))).toEqual([]);
});

test("the browser can read every drawing", async ({ page }) => {
  const sitters = ["player", "easy", "aggressive", "search"] as const;
  const portraits = sitters.flatMap((who) => moods.map((mood) => expression(who, mood))).join("");
  const pitches = Array.from(
    { length: 10 },
    (_, index) => plot(index, undefined) + pitch(index, index + 1),
  ).join("");
  const live = Object.entries({
    campsite,
    cardBack,
    portraits,
    pitches,
    ...specials,
    victory,
    defeat: defeat(odette),
  });
  const files = Object.fromEntries(live.map(([name, drawing]) => [name, svgFile(160, 120, inked(drawing))]));
  expect(await brokenDrawings(page, { ...pictureFiles, ...files })).toEqual([]);
});
