import { BalancePage } from "games/gardiens/tests/browser/balance_page";
import { readData, simulate } from "games/gardiens/tests/browser/native";
import { test } from "games/gardiens/tests/browser/studio";
import { expect, screens } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";

test.use({ locale: "fr" });

test("less gold makes a level too hard; auto-tune mends it, and the game gets the saved level", async ({
  page,
  studio,
}) => {
  const workshop = new BalancePage(page);
  await workshop.open(studio.origin, "monde1-3");
  await expect(workshop.verdict).toHaveText("Équilibré");

  await workshop.type("or", 70);
  await expect(workshop.verdict).toHaveText(/^\s*Trop dur avant.: Équilibré/);
  await expect(page.locator("[data-level=monde1-3] .standing")).toHaveAttribute("data-standing", "bad");
  await expect(page.locator(".workshop [aria-busy=true]")).toHaveCount(0);
  const gold = page.locator("[data-chart=gold]");
  await gold.getByRole("slider").press("Home");
  await expect(gold.getByRole("status")).toContainText(/Vague 1.*Dépensé avant 70 avant.: \d{3}/);
  await gold.getByRole("slider").press("ArrowRight");
  await expect(gold.getByRole("status")).toContainText("Vague 2");

  await page.getByRole("button", { name: "Tour complet" }).click();
  await expect(page.locator(".tour [data-level=monde1-3] [data-version]")).toHaveText([
    /Équilibré/,
    /Trop dur/,
  ]);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Régler automatiquement" }).click();
  await expect(page.locator(".auto-tune")).toContainText("confirmé");
  await expect(workshop.verdict).toHaveText("Équilibré");
  await page.getByRole("button", { name: "Annuler" }).click();
  await expect(workshop.verdict).toContainText("Trop dur");

  await workshop.type("or", 345);
  await page.getByRole("button", { name: "Enregistrer dans le jeu" }).click();
  await expect(page.locator(".save-status")).toContainText("levels/monde1-3.json");
  await page.goto(`${studio.origin}/gardiens/jeu.html?niveau=monde1-3`);
  await expect(page.locator("#interface")).toContainText("345");
});

test("real games show their wall, what would become of them, and when their rules are old", async ({
  page,
  studio,
}) => {
  const lost = JSON.parse(simulate("monde2-4", { player: "grondin" }).recording);
  for (const pseudo of ["Un", "Deux", "Trois"])
    await fetch(`${studio.origin}/api/parties`, {
      method: "POST",
      body: JSON.stringify({ ...lost, pseudo }),
    });
  const workshop = new BalancePage(page);
  await workshop.open(studio.origin, "monde2-4");
  const games = page.locator(".real-games");
  await expect(games).toContainText("Un mur à la vague 2");
  await expect(page.locator("[data-level=monde2-4] .game-count")).toHaveText("3");
  await games.getByRole("button", { name: "Deux" }).click();
  await expect(page.locator("[data-chart=damage] .legend")).toHaveText("Grondin");

  await workshop.chooseTopic("guardian");
  await page.getByLabel("Un gardien").selectOption("grondin");
  await expect(page.locator(".test-bench tr", { hasText: "Voltigeur" })).toHaveText(/Voltigeur\s*–––/);
  await workshop.type("gardiens.grondin.niveaux.0.degats", 8);
  await expect(page.locator(".test-bench ins").first()).toBeVisible();
  await expect(games.locator("ins")).toHaveText(Array(3).fill("perdue à la vague 1"));
  await expect(games).toContainText("Un mur à la vague 1");

  await page.getByRole("button", { name: "Enregistrer dans le jeu" }).click();
  await expect(games).toContainText("Anciennes règles (3)");
  await expect(games.locator("[data-game]")).toHaveCount(0);
  await games.getByRole("checkbox").check();
  await expect(games.locator("[data-game]")).toHaveText(Array(3).fill(/perdue à la vague 2/));
  expect(JSON.stringify(studio.read("numbers.json"))).toContain('"cout":120,"degats":8');
});

test("games that the server does not give can be asked for again", async ({ page, expectedErrors }) => {
  expectedErrors.push(/api\/parties/);
  await page.route("**/api/parties?*", (route) => route.abort());
  await new BalancePage(page).open("", "essai");
  await expect(page.locator(".real-games")).toContainText("n’ont pas pu être lues");
  await page.route("**/api/parties?*", (route) => route.fulfill({ json: { parties: [] } }));
  await page.getByRole("button", { name: "Réessayer" }).click();
  await expect(page.locator(".real-games")).toContainText("Aucune partie");
});

function numbersIn(value: unknown, keys: string[] = []): string[] {
  if (typeof value === "number") return [keys.join(".")];
  if (typeof value !== "object") return [];
  return Object.entries(value ?? {}).flatMap(([key, member]) => numbersIn(member, [...keys, key]));
}

/** Runs in the page: goes through every choice of the settings. */
async function visitSettings(): Promise<{ sliders: string[]; words: string }> {
  const all = <Found extends Element>(selector: string) => [
    ...document.querySelectorAll<Found>(`.workshop-settings ${selector}`),
  ];
  const sliders: string[] = [];
  let words = "";
  const note = async () => {
    await Promise.resolve(); // Preact renders in a microtask.
    sliders.push(...all<HTMLElement>(".control:has(.slider)").map(({ dataset }) => dataset.keys ?? ""));
    words += all(".controls").map(({ textContent }) => textContent);
  };
  const choose = async (depth: number) => {
    const select = all<HTMLSelectElement>("select")[depth];
    for (const { value } of select?.options ?? []) {
      Object.assign(select ?? {}, { value });
      select?.dispatchEvent(new Event("change"));
      await note();
      for (const button of all<HTMLElement>(".switch button")) {
        button.click();
        await note();
      }
      await choose(depth + 1);
    }
  };
  await choose(0);
  return { sliders, words };
}

test.describe("on a phone, in English", () => {
  test.use({ ...screens.phone, locale: "en" });

  test("every number has a named slider, the page is sound, and it makes its sheets", async ({ page }) => {
    const workshop = new BalancePage(page);
    await workshop.open("", "monde1-2");
    await expectSoundLayout(page);
    const { sliders, words } = await page.evaluate(visitSettings);
    const numbers = numbersIn(JSON.parse(readData("numbers.json").toString()));
    expect(numbers.filter((keys) => !sliders.includes(keys))).toEqual(["format"]);
    expect(words).not.toMatch(/\[|n°/);

    await page.getByText("The figures of the charts").click();
    await expect(page.locator(".plot-tables table")).toHaveCount(4);
    for (const [name, file] of [
      ["Contact sheet", "equilibrage-monde1-2.png"],
      ["Before / after", "equilibrage-monde1-2-avant-apres.png"],
    ] as const) {
      await page.getByRole("button", { name }).click();
      await expect(page.getByRole("button", { name: file })).toBeVisible();
      await page.keyboard.press("Escape");
    }
  });
});
