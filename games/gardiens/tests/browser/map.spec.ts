import { readFileSync } from "node:fs";
import { expect, test } from "web/tests/fixtures";
import { haveNoServer, store } from "web/tests/stored";
import { expectStartCard, openLevels, openMap, storedInFormat1, wins } from "./map_helpers";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const campaign: { mondes: { niveaux: string[]; defile: string[] }[] } = JSON.parse(
  readFileSync("games/gardiens/data/campaign.json", "utf8"),
);

test("a new player sees every world, and can enter only the first level", async ({ page }) => {
  await openMap(page);
  await expect(page.locator(".world")).toHaveCount(campaign.mondes.length);
  await expect(openLevels(page)).toHaveText([/La clairière.*À toi de jouer/]);
  await expect(page.getByRole("link", { name: "La salle des sons" })).toHaveAttribute("href", "sons.html");
  await expect(page.getByRole("link", { name: "Revoir des parties" })).toHaveAttribute("href", "revoir.html");
  const locked = page.getByRole("button", { name: "Verrouillé" });
  await expect(locked).toHaveCount(campaign.mondes.flatMap(({ niveaux }) => niveaux).length - 1);
  await locked.first().click({ force: true });
  await expect(page.getByRole("tooltip")).toContainText("Gagne le niveau d’avant");
  await openLevels(page).click();
  await expectStartCard(page, "La clairière");
});

test("winning a world's last level opens the next world", async ({ page }) => {
  await store(page, wins("monde1-1", "monde1-2", "monde1-3", "monde1-4"));
  await openMap(page);
  await expect(openLevels(page)).toHaveText([/Gagné/, /Gagné/, /Gagné/, /Gagné/, /À toi de jouer/]);
  await expect(openLevels(page).last()).toHaveAttribute("href", "jeu.html?niveau=monde2-1");
  await expect(page.getByRole("img", { name: /4\sniveaux gagnés sur 4/ })).toBeVisible();
});

test("the keyboard reaches a level, reads its card and enters it", async ({ page }) => {
  await openMap(page);
  await page.getByRole("button", { name: "Options" }).focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("tooltip")).toContainText("Didacticiel");
  await page.keyboard.press("Enter");
  await expectStartCard(page, "La clairière");
});

test("every character of the parade is drawn, and marches unless motion is reduced", async ({ page }) => {
  await openMap(page);
  const drawn = await page
    .locator(".parade canvas")
    .evaluateAll((strips: HTMLCanvasElement[]) =>
      strips.map((strip) =>
        strip.getContext("2d")?.getImageData(0, 0, strip.width, strip.height).data.some(Boolean),
      ),
    );
  expect(drawn).toEqual(campaign.mondes.flatMap(({ defile }) => defile).map(() => true));

  const moving = () =>
    page.evaluate(() => document.getAnimations().filter((each) => each.playState === "running").length);
  await expect.poll(moving).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(moving).toBeGreaterThan(drawn.length);
});

test("no font shorthand brings ligatures back", async ({ page }) => {
  await openMap(page);
  const title = page.getByRole("heading", { name: "Défi" });
  await title.evaluate((element: HTMLElement) => element.style.setProperty("font", '20px "Jersey 10"'));
  await expect(title).toHaveCSS("font-variant-ligatures", "none");
});

test("the challenge ranks its own scores by waves, then monsters, and shows nicknames as text", async ({
  page,
}) => {
  await haveNoServer(page);
  await store(page, storedInFormat1());
  await openMap(page);
  const challenge = page.getByRole("region", { name: "Challenge" });
  await expect(challenge.locator("tbody bdi")).toHaveText(["WWWWWWWWWWWWWWWW", "Zoé", "<b>Max</b>"]);
  await challenge.getByRole("link", { name: "Enter the arena" }).click();
  await expect(page).toHaveURL(/niveau=arene-pixel/);
});

test("one broken level leaves the others playable", async ({ page }) => {
  await page.route("**/levels/monde1-2.json", (route) => route.fulfill({ body: "{" }));
  await openMap(page);
  await expect(page.getByRole("button", { name: "monde1-2" })).toBeVisible();
  await expect(openLevels(page)).toHaveText([/La clairière/]);
});

test("a broken campaign file is named, with its problem", async ({ page }) => {
  await page.route("**/campaign.json", (route) => route.fulfill({ body: "" }));
  await page.goto("gardiens/");
  await expect(page.getByRole("alert")).toContainText(/campaign\.json.*Ce fichier est vide/);
});

for (const file of ["**/campaign.json", "**/*.wasm"]) {
  test(`when ${file} cannot be fetched, the map says so and tries again`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    await page.route(file, (route) => route.abort("internetdisconnected"));
    await page.goto("gardiens/");
    await expect(page.getByRole("alert")).toContainText("Pas de connexion");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Réessayer" }).click();
    await expect(openLevels(page)).toHaveCount(1);
  });
}
