import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { refuseWebGl } from "./board_helpers";
import { takeClock } from "./game_page";

export const progressKey = "recre.gardiens.progress";
export const optionsKey = "recre.gardiens.options";

export function inFormat1(data: unknown): string {
  return JSON.stringify({ format: 1, data });
}

export function wins(...won: string[]): Record<string, string> {
  return { [progressKey]: inFormat1({ won, seen: [] }) };
}

/** What the first release left in a player's browser. */
export function storedInFormat1(): Record<string, string> {
  const path = "games/gardiens/tests/browser/fixtures/stored_format_1.json";
  const values: Record<string, unknown> = JSON.parse(readFileSync(path, "utf8"));
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]));
}

/** It draws nothing in 3D, and a game entered from there stands still, which spares the cores. */
export async function openMap(page: Page, site = ""): Promise<void> {
  await page.addInitScript(takeClock);
  await page.addInitScript(refuseWebGl, "canvas[hidden]");
  await page.goto(`${site}gardiens/`);
  await expect(page.getByRole("heading", { name: "Petits Gardiens" })).toBeVisible();
}

/** The campaign's levels that can be entered. */
export function openLevels(page: Page): Locator {
  return page.locator(".worlds").getByRole("link");
}

/** The game page has loaded its module, its data and the level of that name. */
export async function expectStartCard(page: Page, name: string): Promise<void> {
  await expect(page).toHaveURL(/jeu\.html/);
  await expect(page.getByRole("dialog", { name })).toBeVisible();
}

export async function openOptions(page: Page, section: string | RegExp): Promise<Locator> {
  await page.getByRole("button", { name: "Options" }).click();
  const dialog = page.getByRole("dialog", { name: "Options" });
  await dialog.getByRole("button", { name: section, exact: true }).click();
  return dialog;
}
