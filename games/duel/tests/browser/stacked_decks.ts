// The game's data, changed so that a test knows the hands whatever the seed and the balance.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

interface StackedFiles {
  cards: Record<string, { cost: number; aims?: { range?: number; sight?: boolean }[] }>;
  sorcerers: Record<string, { deck: string[]; life: number; stride: number; talent: object }>;
}

/**
 * A data file in which every sorcerer starts with the three cards of `hand`, draws wards, and has no talent
 * that matters. Every card costs 1 and reaches the whole board.
 */
export function stacked(path: string, hand: string[]): Buffer {
  const bytes = readFileSync(`games/duel/data/${path}`);
  if (path !== "cards.json" && path !== "figures.json") return bytes;
  const file: Partial<StackedFiles> = JSON.parse(bytes.toString());
  for (const card of Object.values(file.cards ?? {})) {
    card.cost = 1;
    for (const aim of card.aims ?? []) if (aim.range) Object.assign(aim, { range: 13, sight: false });
  }
  for (const sorcerer of Object.values(file.sorcerers ?? {})) {
    const talent = { name: "Aucun", familiarLife: 1 };
    Object.assign(sorcerer, { deck: [...hand, ...Array(7).fill("ward")], life: 9, stride: 2, talent });
  }
  return Buffer.from(JSON.stringify(file));
}

export async function stackDecks(page: Page, hand: string[]): Promise<void> {
  for (const path of ["cards.json", "figures.json"])
    await page.route(`**/duel/data/${path}`, (route) => route.fulfill({ body: stacked(path, hand) }));
}
