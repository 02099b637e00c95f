// Counting visits, and the page that charts them.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { test } from "games/gardiens/tests/browser/own_server";
import { filesUnder } from "web/build/files";
import { expect, screens } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";

test.use({
  viewport: screens.phone.viewport,
  userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
});

function passForAPerson(page: Page): Promise<void> {
  return page.addInitScript(() => Object.defineProperty(navigator, "webdriver", { value: false }));
}

test("every page but the 404 has a name to be counted under", () => {
  const pages = filesUnder("build/site").filter((file) => file.endsWith(".html") && file !== "404.html");
  const names = pages.map(
    (file) => /recre-page" content="([\w-]+)/.exec(readFileSync(`build/site/${file}`, "utf8"))?.[1],
  );
  expect(names).toEqual(expect.arrayContaining(["accueil", "gardiens", "gardiens-jeu"]));
  expect(names).not.toContain(undefined);
});

test("a person's visits and game are counted, until they ask not to be", async ({ page, startOwnServer }) => {
  const server = await startOwnServer();
  const today = async () => (await server.get("visites?jours=1")).jours[0];
  await page.goto(`${server.origin}/`); // As a driven browser, which does not count.
  await passForAPerson(page);
  await page.goto(`${server.origin}/`, { referer: "http://forum.test/un/sujet?qui=moi" });
  const game = new GamePage(page);
  await game.open("niveau=monde1-2", server.origin);
  await game.press(game.button("Jouer"));
  await game.closeCards();
  await game.launch();
  await expect
    .poll(today)
    .toMatchObject({ visiteurs: 1, joueurs: 1, parties: 1, niveaux: { "monde1-2": 1 } });
  expect((await today()).pages).toEqual({ accueil: 1, "gardiens-jeu": 1 });

  await page.goto(`${server.origin}/gardiens/visites.html`);
  await expect(page.getByRole("region", { name: "Sites d’origine" }).getByRole("listitem")).toHaveText(
    "forum.test 1",
  );
  await expect(page.getByRole("region", { name: "Navigateurs" })).toContainText("Firefox 1");
  await expect(page.getByRole("region", { name: "Pays" })).toContainText("ne connaît pas les pays");
  await expectSoundLayout(page);

  await page.getByRole("checkbox", { name: /Ne pas me compter/ }).check();
  await page.goto(`${server.origin}/`, { waitUntil: "networkidle" });
  expect((await today()).pages.accueil).toBe(1);
});

test("the periods sum their own days, and names stay text", async ({ page }) => {
  const day = (index: number) => ({
    date: new Date(Date.UTC(2026, 0, 1 + index)).toISOString().slice(0, 10),
    visiteurs: 10,
    joueurs: 4,
    parties: index,
    pages: { accueil: 3 },
    niveaux: {},
    pays: { FR: 9, autres: 1 },
    navigateurs: {},
    systemes: {},
    sources: { "<img src=x>": 1 },
  });
  const jours = Array.from({ length: 90 }, (_, index) => day(index));
  await page.route("**/api/visites?*", (route) => route.fulfill({ json: { jours, paysConnus: true } }));
  await page.goto("gardiens/visites.html");
  await expect(page.getByRole("definition")).toHaveText(["300", "120", /2\s235/, "90"]);
  await page.getByRole("button", { name: "7 jours" }).click();
  await expect(page.getByRole("definition")).toHaveText(["70", "28", "602", "21"]);
  await expect(page.getByRole("region", { name: "Pays" }).getByRole("listitem")).toHaveText([
    "France 63",
    "Le reste 7",
  ]);
  await expect(page.getByRole("region", { name: "Sites d’origine" })).toContainText("<img src=x>");
  await page.getByText("Voir les chiffres").click();
  await expect(page.getByRole("row", { name: "31 mars" }).getByRole("cell")).toHaveText(["10", "4", "89"]);
});

test("with no server, the page says what to do", async ({ page, plainHost }) => {
  await page.goto(`${plainHost.address}gardiens/visites.html`);
  await expect(page.getByRole("alert")).toContainText("server.json");
});
