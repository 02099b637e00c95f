// Every page, and each game's main screens: see web/tests/tour.ts.
import { readFileSync } from "node:fs";
import { tours as camping } from "games/camping/tests/browser/tours";
import { tours as duel } from "games/duel/tests/browser/tours";
import { tours as gardiens } from "games/gardiens/tests/browser/tours";
import { tours as gouter } from "games/gouter/tests/browser/tours";
import { filesUnder } from "web/build/files";
import { expect, test } from "web/tests/fixtures";
import { storeLive } from "web/tests/stored";
import { everyWindow, type Tour, take } from "web/tests/tour";
import { tours as shelf } from "web/tests/tours";

const resumableShelf: Tour = {
  page: "index.html",
  part: "games to resume",
  windows: everyWindow,
  async walk(page, look) {
    await page.goto("./");
    const { entries } = JSON.parse(
      readFileSync("app/tests/browser/fixtures/saved_data_format_1.json", "utf8"),
    );
    for (const [key, { data }] of Object.entries<{ data: unknown }>(entries))
      await storeLive(page, key, data);
    await look(".resume");
  },
};

const tours = [...shelf, resumableShelf, ...gardiens, ...gouter, ...duel, ...camping];

test.describe.configure({ mode: "parallel" });
test.use({ contextOptions: { reducedMotion: "reduce" } });

test("every page of the site has a tour", () => {
  const pages = filesUnder("build/site").filter((file) => file.endsWith(".html"));
  expect(new Set(tours.map(({ page }) => page))).toEqual(new Set(pages));
});

for (const tour of tours) {
  test(`${[tour.page, tour.part].filter(Boolean).join(", ")}: all text is whole, and axe finds nothing serious`, async ({
    page,
  }) => {
    test.slow();
    expect(await take(tour, page)).toEqual([]);
  });
}

test("a tour finds each kind of fault", async ({ page }) => {
  const faulty: Tour = {
    page: "404.html",
    windows: ["desktop"],
    async walk(_, look) {
      await page.goto("404.html");
      await page.evaluate(() => {
        const add = (tag: string, text: string, cssText: string, className = "") => {
          const element = Object.assign(document.createElement(tag), { textContent: text, className });
          element.style.cssText = `position: fixed; white-space: nowrap; ${cssText}`;
          document.body.append(element);
        };
        add("p", "Too long", "top: 0; width: 20px; overflow: hidden");
        add("p", "Too tall", "top: 40px; height: 6px; overflow: hidden");
        add("p", "Too wide", "top: 80px; width: 20px; padding: 0", "card");
        add("p", "Too low", "top: 100%");
        add("p", "Wave NaN", "top: 120px");
        add("p", "{count} left", "top: 120px");
        add("button", "", "top: 160px", "button");
      });
      await look(".lost");
    },
  };
  const found = (await take(faulty, page)).join("\n");
  for (const fault of [
    '"Too long" is clipped',
    '"Too tall" is clipped',
    '"Too wide" sticks out',
    '"Too low" leaves the screen',
    '"Wave NaN" is not words',
    '"{count} left" is not words',
    '"Wave NaN" overlaps',
    "is empty",
    "button-name",
  ]) {
    expect(found).toContain(fault);
  }
});
