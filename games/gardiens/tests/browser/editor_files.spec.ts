import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { lanHost } from "web/build/chromium";
import { expect } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";
import { refuseStorage, store } from "web/tests/stored";
import { EditorPage } from "./editor_page";
import { meadow } from "./levels";
import { expectStartCard, openMap } from "./map_helpers";
import { test } from "./studio";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const format1: { link: string; stored: Record<string, unknown> } = JSON.parse(
  readFileSync("games/gardiens/tests/browser/fixtures/editor_format_1.json", "utf8"),
);
const linkTo = (text: string | Buffer) => `1.${deflateSync(text).toString("base64url")}`;
const ownLevels = (page: Page) => page.locator(".den-file .presentation");

test("a damaged or oversized link or file gets a message, and leaves the draft alone", async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.type("Nom (Français)", "Mon travail");
  const draft = await editor.level();
  const expectRefusal = async (words: RegExp) => {
    await expect(editor.dialog).toContainText(words);
    await editor.press("Garder mon brouillon");
    expect(await editor.level()).toEqual(draft);
  };
  const { link } = format1;
  const links: [string, RegExp][] = [
    [link.slice(0, -3), /abîmé/],
    [link.slice(0, 200) + (link[200] === "A" ? "B" : "A") + link.slice(201), /abîmé/],
    [`2${link.slice(1)}`, /plus récente/],
    [`1.${"A".repeat(500_000)}`, /bien plus qu’un niveau/],
    [linkTo(Buffer.alloc(50_000_000, " ")), /bien plus qu’un niveau/],
    [linkTo("[1, 2]"), /ne peut pas lire/],
  ];
  for (const [fragment, words] of links) {
    await page.evaluate((hash) => location.assign(`#${hash}`), fragment);
    await expectRefusal(words);
  }
  await editor.drop("film.json", " ".repeat(300_000));
  await expectRefusal(/dépasse la limite/);
  await editor.drop("coupé.json", JSON.stringify(meadow).slice(0, 99));
  await expectRefusal(/coupé\.json/);

  await page.evaluate((hash) => location.assign(`#${hash}`), link);
  await expect(editor.dialog).toContainText("Mon travail");
  await editor.press("Ouvrir");
  expect(await editor.level()).toEqual(
    JSON.parse(readFileSync("games/gardiens/tests/fixtures/level_format_1.json", "utf8")),
  );
  await page.goto(`gardiens/jeu.html?niveau=lien#${link.slice(0, -3)}`);
  await expect(page.getByRole("alert")).toContainText("abîmé");
});

test("over plain http, a file with errors is mended, copied and downloaded with its unknown fields", async ({
  page,
  baseURL,
}) => {
  const editor = new EditorPage(page);
  await editor.open(baseURL?.replace("127.0.0.1", lanHost));
  const level = { ...meadow, auteur: { nom: "Zoé" }, constructor: 1, socles: [{ x: 5.5, y: 5.5, note: 1 }] };
  await editor.drop(
    "pré.json",
    JSON.stringify({ ...level, or: { toString: 1 }, etangs: [{ x: 1e308, y: 0, rayon: 1 }], decor: [] }),
  );
  await editor.press("L’ouvrir pour le corriger");
  await page.reload();
  await expect(editor.verdict).toContainText("3 erreurs");
  await editor.type("Or de départ, valeur exacte", "300");
  await editor.type("Graine", "4");
  await editor.press(/Étang 1/, "Supprimer : Étang 1");
  await editor.click(3, 11);
  await editor.press("Socles");
  await editor.drag([5.5, 5.5], [7, 5.5]);
  const mended = {
    ...level,
    or: 300,
    decor: { graine: 4 },
    etangs: [{ x: 3, y: 11, rayon: 1.5 }],
    socles: [{ x: 7, y: 5.5, note: 1 }],
  };

  const downloading = page.waitForEvent("download");
  await editor.press("Partager", "Télécharger", "Copier le JSON");
  await expect(editor.dialog).toContainText("Copié");
  expect(JSON.parse(readFileSync(await (await downloading).path(), "utf8"))).toEqual(mended);
  await editor.press("Fermer", "Ouvrir");
  const box = page.getByRole("textbox", { name: /colle un lien/ });
  await box.press("Control+v");
  expect(JSON.parse(await box.inputValue())).toEqual(mended);
});

test("with no studio, levels are kept in the browser, and the map plays and edits them", async ({ page }) => {
  await store(
    page,
    Object.fromEntries(Object.entries(format1.stored).map(([key, value]) => [key, JSON.stringify(value)])),
  );
  const editor = new EditorPage(page);
  await editor.open();
  expect(await editor.level()).toMatchObject({ nom: "Le brouillon" });
  await editor.press("Socles");
  await editor.click(5, 5);
  await editor.press("Enregistrer", "Enregistrer");
  await expect(editor.dialog).toContainText("Remplacer « pre »");
  await editor.press("Annuler");
  await editor.type("Identifiant", "Autre");
  await editor.press("Enregistrer", "Continuer");

  await openMap(page);
  await expect(ownLevels(page).getByRole("heading")).toHaveText(["Le brouillon", "Le pré gardé"]);
  await ownLevels(page).last().getByRole("link", { name: "Jouer" }).click();
  await expectStartCard(page, "Le pré gardé");
  await page.goBack();
  await ownLevels(page).last().getByRole("link", { name: "Modifier" }).click();
  await expect(page.getByRole("textbox", { name: "Nom (Français)" })).toHaveValue("Le pré gardé");
  await editor.press("Ouvrir", /Effacer.*brouillon/, "Effacer");
  await expect(page.locator(".kept-card")).toHaveText(["Le pré gardé"]);
});

test("a draft is tested and found again when the browser refuses to store it", async ({ page }) => {
  await refuseStorage(page);
  const editor = new EditorPage(page);
  await editor.open();
  await editor.press("Compris");
  await editor.type("Nom (Français)", "Sans mémoire");
  await editor.press("Enregistrer", "Enregistrer");
  await expect(editor.dialog).toContainText("n’a pas pu garder");
  await editor.press("Fermer", "Fermer", "Tester");
  await editor.press("Modifier dans l’éditeur");
  await expect(page.getByRole("textbox", { name: "Nom (Français)" })).toHaveValue("Sans mémoire");
});

test("a studio takes a level into a world, among one's own, or as an arena", async ({ page, studio }) => {
  const editor = new EditorPage(page);
  await editor.open(`${studio.origin}/`);
  const saveAs = async (name: string, place?: string) => {
    await editor.type("Nom (Français)", name);
    await editor.press("Enregistrer");
    if (place) await editor.dialog.getByRole("combobox").selectOption({ label: place });
    await editor.press("Enregistrer", "Continuer");
  };
  await saveAs("Le cinquième", "Le pays des moulins");
  await saveAs("À part");
  await page.getByRole("checkbox", { name: /Mode survie/ }).check();
  await saveAs("Sans fin");

  await editor.press("Ouvrir", "Le cinquième");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await editor.type("Or de départ, valeur exacte", "333");
  await editor.press("Enregistrer", "Enregistrer");
  await expect(editor.dialog).toContainText("Remplacer « le-cinquieme »");
  expect(studio.read("levels/le-cinquieme.json")).toMatchObject({ or: 250 });
  await editor.press("Remplacer", "Continuer");
  expect(studio.read("levels/le-cinquieme.json")).toMatchObject({ or: 333 });

  await openMap(page, `${studio.origin}/`);
  await expect(page.locator(".world").nth(1).locator(".island").nth(1)).toContainText("Le cinquième");
  await expect(ownLevels(page).getByRole("heading")).toHaveText(["À part"]);
  await expect(page.locator(".den-arena").last()).toContainText("Sans fin");
  await expect(page.locator(".den .sketch")).toHaveCount(2);
  await expectSoundLayout(page);
});

test("two tabs share one draft, and a dropped level asks before it takes its place", async ({
  page,
  context,
}) => {
  const [first, second] = [new EditorPage(page), new EditorPage(await context.newPage())];
  await Promise.all([first.open(), second.open()]);
  await first.type("Nom (Français)", "Mon travail");
  await expect(second.page.getByRole("textbox", { name: "Nom (Français)" })).toHaveValue("Mon travail");
  await second.type("Or de départ, valeur exacte", "321");
  await second.drop("pré.json", JSON.stringify(meadow));
  await expect(second.dialog).toContainText("Mon travail");
  expect(await second.level()).toMatchObject({ nom: { fr: "Mon travail" }, or: 321 });
});
