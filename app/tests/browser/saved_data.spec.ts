// A player's data, out of one browser and into another.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { filesUnder } from "web/build/files";
import { expect, test } from "web/tests/fixtures";
import { fillStorage, refuseStorage, store } from "web/tests/stored";

type Entries = Record<string, unknown>;

const format1 = readFileSync("app/tests/browser/fixtures/saved_data_format_1.json", "utf8");
const entriesOfFormat1: Entries = JSON.parse(format1).entries;

const entry = (data: unknown, format = 1) => ({ format, data });
const archiveOf = (entries: Entries, format = 1) => JSON.stringify({ recre: "saved-data", format, entries });
const progress = (...won: string[]) => ({ "recre.gardiens.progress": entry({ won, seen: [] }) });
const levels = (...kept: [string, string][]) => ({
  "recre.gardiens.kept-levels": entry(kept.map(([id, nom]) => ({ id, level: { nom } }))),
});

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function openOptions(page: Page, present: Entries = {}): Promise<void> {
  const texts = Object.entries(present).map(([key, value]) => [
    key,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  if (texts.length > 0) await store(page, Object.fromEntries(texts));
  await page.goto("");
  await page.getByRole("button", { name: "Options" }).click();
}

const showData = (page: Page) => page.getByRole("button", { name: "Données" }).click();

async function offer(page: Page, content: string | Buffer, name = "ma sauvegarde.json"): Promise<Locator> {
  await showData(page);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Importer…" }).click();
  await (await choosing).setFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
  return page.getByRole("dialog", { name: "Importer une sauvegarde" });
}

/** Presses `choice`, then closes the dialog. Returns what it said. */
async function answer(dialog: Locator, choice?: string): Promise<string> {
  if (choice) await dialog.getByRole("button", { name: choice, exact: true }).click();
  const close = dialog.getByRole("button", { name: "Compris" });
  await expect(close).toBeVisible();
  const said = await dialog.innerText();
  await close.click();
  return said;
}

async function exported(page: Page): Promise<Entries> {
  await showData(page);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Exporter" }).click();
  const download = await saving;
  expect(download.suggestedFilename()).toMatch(/^recre-\d{4}-\d\d-\d\d\.json$/);
  return JSON.parse(readFileSync(await download.path(), "utf8")).entries;
}

test("every key that a page stores is in the fixture, and in the manual", () => {
  const sources = ["web", "games"].flatMap((folder) => filesUnder(folder).map((file) => `${folder}/${file}`));
  const keys = sources
    .filter((path) => /\.tsx?$/.test(path) && !/\/(tests|bench|pictures)\//.test(path))
    .flatMap((path) => readFileSync(path, "utf8").match(/(?<=")recre\.[\w.-]+(?=")/g) ?? []);
  const notExported = "recre.gouter.tickets";
  expect(new Set(keys)).toEqual(new Set([...Object.keys(entriesOfFormat1), notExported]));
  const manual = readFileSync("docs/saved-data.md", "utf8");
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test("a file of format 1 comes in whole, shows on the shelf at once, and goes out the same", async ({
  page,
}) => {
  await openOptions(page, { "recre.gouter.tickets": entry([]), elsewhere: "another site's" });
  expect(await answer(await offer(page, format1), "Importer")).toContain("C’est importé");
  await expect(page.getByRole("link", { name: /Reprendre/ })).toHaveCount(3);
  const entries = await exported(page);
  expect(Object.keys(entries)).toEqual(Object.keys(entriesOfFormat1));
  expect(entries).toMatchObject(entriesOfFormat1);

  const notepad = Buffer.from(`\ufeff${format1.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await answer(await offer(page, notepad))).toContain("rien de nouveau");
});

test("wins, scores and levels of both sides add up", async ({ page }) => {
  const score = (nickname: string, waves: number) => ({ arena: "a", nickname, waves, kills: 0 });
  const scores = (...entries: object[]) => ({ "recre.gardiens.scores": entry({ nickname: "Zoé", entries }) });
  const ten = [...Array(10).keys()].map((waves) => score("Zoé", waves + 1));
  await openOptions(page, { ...progress("a"), ...levels(["pre", "Pré"]), ...scores(...ten) });
  const file = { ...progress("b"), ...levels(["lac", "Lac"]), ...scores(score("Zoé", 10), score("Max", 30)) };
  await answer(await offer(page, archiveOf(file)), "Importer");
  expect(await exported(page)).toEqual({
    ...progress("a", "b"),
    ...levels(["pre", "Pré"], ["lac", "Lac"]),
    ...scores(...ten.slice(1), score("Max", 30)),
  });
});

test("where the two sides differ the player chooses, and the rest still adds up", async ({ page }) => {
  await openOptions(page, levels(["pre", "Ici"], ["bois", "Bois"]));
  const file = archiveOf(levels(["pre", "Là-bas"], ["lac", "Lac"]));
  const dialog = await offer(page, file);
  await expect(dialog).toContainText("en deux versions");
  await answer(dialog, "Préférer ce navigateur");
  expect(await exported(page)).toEqual(levels(["pre", "Ici"], ["bois", "Bois"], ["lac", "Lac"]));
  await answer(await offer(page, file), "Préférer le fichier");
  expect(await exported(page)).toEqual(levels(["pre", "Là-bas"], ["lac", "Lac"], ["bois", "Bois"]));
});

test("what cannot be read is named and left out, and what is unreadable here stays", async ({ page }) => {
  await openOptions(page, { "recre.gardiens.progress": "{cut" });
  const dialog = await offer(
    page,
    archiveOf({
      ...progress("a"),
      ...levels(["lac", "Lac"]),
      "recre.duel.match": entry(null, 2),
      "recre.camping.own-cards": entry({ cards: 3 }),
      "<b>other</b>": entry(1),
    }),
  );
  await expect(dialog.getByRole("listitem")).toContainText([
    "progression",
    "tes cartes (abîmé)",
    "partie en cours (trop récent",
    "<b>other</b> (inconnu",
    "tes niveaux",
  ]);
  await answer(dialog, "Préférer ce navigateur");
  expect(await exported(page)).toEqual({ "recre.gardiens.progress": "{cut", ...levels(["lac", "Lac"]) });
});

test("an import takes no address of another site, and no card that cannot be shown", async ({ page }) => {
  await openOptions(page);
  const card = { title: "", text: "", picture: "", category: { toString: 0 }, value: 1 };
  const file = archiveOf({
    "recre.gouter.draft-wall": entry({ picture: "https://elsewhere.test/wall.png", map: "" }),
    "recre.camping.own-cards": entry({ file: "", cards: [card], pictures: {} }),
  });
  expect((await answer(await offer(page, file))).match(/abîmé/g)).toHaveLength(2);
  expect(await exported(page)).toEqual({});
});

test("a cake that stays keeps its background", async ({ page }) => {
  const cake = (name: string) => ({ "recre.gouter.draft": entry({ sheet: { name }, runs: "" }) });
  const wall = { "recre.gouter.draft-wall": entry({ picture: "data:image/png;base64,AA==", map: "" }) };
  await openOptions(page, cake("Ici"));
  await answer(await offer(page, archiveOf({ ...cake("Là-bas"), ...wall })), "Préférer ce navigateur");
  expect(await exported(page)).toEqual(cake("Ici"));
});

test("data of a later format is exported as it is, whatever was changed since", async ({ page }) => {
  const later = { "recre.options": entry({ music: 5 }, 2) };
  await openOptions(page, later);
  await page.getByRole("button", { name: "Son", exact: true }).click();
  await page.getByRole("slider", { name: "Musique" }).fill("15");
  await showData(page);
  expect(await exported(page)).toEqual(later);
});

test("a wrong file is refused with its cause, and changes nothing", async ({ page }) => {
  await openOptions(page, progress("a"));
  const wrongFiles: [string | Buffer, string][] = [
    ["", "n’est pas une sauvegarde"],
    ['{"id": "a level"}', "n’est pas une sauvegarde"],
    ["[".repeat(1e6), "n’est pas une sauvegarde"],
    [format1.slice(0, 5000), "a été coupé"],
    [archiveOf(progress("b"), 2), "plus récente"],
    [Buffer.alloc(16 * 2 ** 20 + 1), "dépasse 16"],
  ];
  for (const [content, cause] of wrongFiles) {
    expect(await answer(await offer(page, content, "<i>x.json"))).toMatch(new RegExp(`<i>x.json .*${cause}`));
  }
  expect(await exported(page)).toEqual(progress("a"));
});

test("an import that does not fit changes nothing", async ({ page }) => {
  await openOptions(page, progress("a"));
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(100)));
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("room"));
  const file = archiveOf({ ...progress("b"), ...levels(["lac", "L".repeat(1000)]) });
  expect(await answer(await offer(page, file), "Importer")).toContain("pas assez de place");
  expect(await exported(page)).toEqual(progress("a"));
});

test("what the browser refuses to keep can still be exported", async ({ page }) => {
  await refuseStorage(page);
  await openOptions(page);
  await page.getByRole("slider", { name: "Musique" }).fill("15");
  expect(await exported(page)).toMatchObject({ "recre.options": entry({ music: 15 }) });
});
