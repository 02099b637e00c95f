import { expect, screens, test } from "web/tests/fixtures";
import { EditorPage } from "./editor_page";
import { GamePage } from "./game_page";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a level is drawn from nothing, tuned to be balanced, shared, and played from its link", async ({
  page,
  context,
}) => {
  const editor = new EditorPage(page);
  await editor.open();
  await expect(editor.problems).toHaveCount(0);
  await expect(editor.verdict).toContainText("Objectif atteint");
  await editor.press("Nouveau", /carte vide/);
  await expect(editor.problems).toHaveText([/Chemin/, /Socles/]);
  await expect(editor.button("Tester")).toBeDisabled();

  for (const [x, y] of [
    [-1, 10],
    [9, 10],
    [9, 4],
    [18, 4],
    [18, 9],
  ] as const)
    await editor.click(x + 0.1, y - 0.1);
  await page.keyboard.press("Digit2");
  for (const [x, y] of [
    [7, 8],
    [11, 6],
    [16, 6],
    [7, 4],
    [11, 9],
    [13, 2],
    [3, 12],
  ] as const)
    await editor.click(x, y);
  await editor.type("Nom (Français)", "Le grand détour");
  await editor.type("Or de départ, valeur exacte", "20");
  await expect(editor.verdict).toContainText(/trop dur/i);
  await editor.type("Or de départ, valeur exacte", "900");
  await editor.press("Vagues", "Ajouter une vague");
  await expect(editor.verdict).toContainText(/facile/i);
  const drawn = await editor.level();
  expect(drawn).toMatchObject({ id: "le-grand-detour", chateau: { x: 18, y: 10.4 } });

  await editor.press("Verdict", "Régler automatiquement");
  await expect(page.getByRole("list", { name: "Changements" })).toContainText("au lieu de");
  await editor.press("Appliquer");
  await expect(editor.verdict).toContainText(/équilibré/i);
  await editor.press("Annuler");
  expect(await editor.level()).toEqual(drawn);
  await editor.press("Rétablir");
  await expect(editor.verdict).toContainText(/équilibré/i);
  await page.locator(".player").first().hover();
  await expect(page.locator(".built").first()).toBeVisible();

  await editor.press("Partager");
  const box = page.getByRole("textbox", { name: "Lien" });
  await expect(box).toHaveValue(/#1\./);
  const [link, tuned] = [new URL(await box.inputValue()), await editor.level()];
  await page.evaluate(() => localStorage.clear());
  const friend = new GamePage(await context.newPage());
  await friend.start(link.search.slice(1) + link.hash);
  await expect(friend.page).toHaveTitle(/Le grand détour/);
  await expect(friend.gold).toHaveText(String(tuned.or));
  await friend.page.keyboard.press("Space");
  await friend.advance(3, 10);
  expect(await friend.status()).toMatchObject({
    phase: "fighting",
    monstersLeft: tuned.vagues[0]?.[0]?.nombre,
  });
});

test("the mouse inserts, moves, resizes and deletes, and each is one step to undo", async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  const first = await editor.level();
  await editor.click(3, 3.7);
  await editor.drag([20.5, 6.5], [14.5, 3]);
  expect(await editor.level()).toMatchObject({
    chemin: [first.chemin[0], { x: 3, y: 3.5 }, ...first.chemin.slice(1, -1), { x: 14.5, y: 3 }],
    chateau: { x: 14.5, y: 1.6 },
  });

  await page.keyboard.press("Digit4");
  await editor.drag([21.5, 11.5], [22, 11.5]);
  await editor.drag([20, 11.5], [21, 11]);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await editor.level()).etangs).toEqual([{ x: 21, y: 11, rayon: 2.1 }]);
  await page.keyboard.press("Delete");
  await page.keyboard.press("Digit2");
  await editor.click(5.5, 5.5, "right");
  await page.keyboard.down("Alt");
  await editor.click(7.3, 6.8);
  await page.keyboard.up("Alt");
  expect(await editor.level()).toMatchObject({
    etangs: [],
    socles: [...first.socles.slice(1), { x: 7.3, y: 6.8 }],
  });
  await expect(page.locator(".ranges text")).toHaveText(["3", "3,6"]);

  await editor.problems.filter({ hasText: "Socle 8 Ce socle empiète sur le chemin" }).hover();
  await expect(page.locator(".spotlight")).toHaveAttribute("cx", "7.3");
  for (let step = 0; step < 8; step++) await page.keyboard.press("Control+z");
  expect(await editor.level()).toEqual(first);
  await expect(editor.button("Annuler")).toBeDisabled();
});

test("the keyboard draws, and the form makes an arena that previews, plays and comes back", async ({
  page,
}) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.plan.focus();
  for (const key of ["Digit5", "Shift+ArrowUp", "Enter", "Enter", "ArrowRight", "Alt+ArrowDown", "Escape"]) {
    await page.keyboard.press(key);
  }
  await expect(editor.problems).toHaveText([/Socles bonus.*jamais/]);
  for (const name of [/Mode survie/, /Pouvoirs/, /Bénédictions/, /Héros/])
    await page.getByRole("checkbox", { name }).check();
  await editor.press("Nuit", "Vagues", "Dupliquer : Vague 1", "Ajouter un groupe");
  await page.getByRole("combobox", { name: "Monstre" }).last().selectOption("taupe");
  await editor.type("Écart", "0,5");
  await editor.press("Avancer : Vague 2", "Gardiens");
  await editor.type("Vague d’arrivée : Braise", "2");
  await page.getByRole("checkbox", { name: "Poser un gardien" }).check();
  await editor.type("Vague d’arrivée : Givrine", "2");
  await editor.type("Vague d’arrivée : Grondin", "2");
  await editor.press("Niveau");
  await editor.problems.filter({ hasText: "Aucun gardien" }).hover();
  await expect(page.locator('[data-lit="true"]')).toContainText("Arrivée des gardiens");
  await editor.press("Annuler");
  const level = await editor.level();
  expect(level).toMatchObject({
    soclesBonus: [{ x: 12.5, y: 5.1 }],
    ...{ survie: true, pouvoirs: true, benedictions: true, heros: true, ambiance: "nuit" },
    gardiens: { braise: 2, givrine: 2, grondin: 1 },
    didacticiel: { lecons: ["poser"] },
  });
  expect(level.vagues.slice(0, 2)).toMatchObject([
    [{ type: "gluant" }, { type: "taupe", ecart: 0.5 }],
    [{ type: "gluant" }],
  ]);
  await expect(editor.verdict).toContainText("Arène");

  await editor.press("Aperçu");
  await expect(page.locator(".preview [role=status]")).toHaveCount(0);
  const night = await page.locator("#preview").screenshot();
  await editor.press("Midi");
  await expect(page.locator(".preview [role=status]")).toHaveCount(0);
  expect((await page.locator("#preview").screenshot()).equals(night)).toBe(false);

  await editor.press("Tester");
  await expect(page).toHaveURL(/jeu\.html\?niveau=editeur$/);
  const game = new GamePage(page);
  await expect(game.gold).toHaveText("250");
  expect((await game.status()).hero).not.toBeNull();
  await page.keyboard.press("Space");
  await game.button("Modifier dans l’éditeur").click();
  await expect(editor.plan).toBeVisible();
  expect(await editor.level()).toEqual({ ...level, ambiance: "midi" });
  expect(await page.evaluate(() => localStorage["recre.gardiens.saved-games"])).toBeUndefined();
});

test.describe("on a phone", () => {
  test.use(screens.phone);
  test("a finger adds, drags, deletes and zooms, and everything fits", async ({ page }) => {
    const editor = new EditorPage(page);
    await editor.open();
    await editor.button("Socles").tap();
    await page.touchscreen.tap(...(await editor.pixel(12, 5)));
    await editor.slide([12, 5, 12, 12.5]);
    await expect.poll(async () => (await editor.level()).socles.at(-1)).toEqual({ x: 12, y: 12.5 });
    await editor.button("Supprimer : Socle 9").tap();
    const [[left], [right]] = [await editor.pixel(0, 0), await editor.pixel(1, 0)];
    await editor.slide([10, 2, 8, 2], [14, 2, 16, 2]);
    await expect
      .poll(async () => (await editor.pixel(1, 0))[0] - (await editor.pixel(0, 0))[0])
      .toBeCloseTo(2 * (right - left), 0);
    expect((await editor.level()).socles).toHaveLength(8);
  });
});
