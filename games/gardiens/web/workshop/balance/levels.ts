// The levels that the workshop opens, by world.

import { levelPath } from "games/gardiens/web/module/load";
import type { Level } from "games/gardiens/web/module/types";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import type { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { bytesOf } from "games/gardiens/web/workshop/module/workshop";
import { inLanguage } from "web/language";
import { ReportError } from "web/problems";

export interface Shelf {
  name(): string;
  levels: Level[];
}

/** A studio's broken level is left out: the server names it, and the editor mends it. */
async function openLevel(book: Workbook, id: string): Promise<Level[]> {
  const name = levelPath(id);
  try {
    await book.open([name]);
  } catch (error) {
    if (error instanceof ReportError) return [];
    throw error;
  }
  book.workshop.putFile(name, bytesOf(book.valueBefore(name)));
  const { value } = book.workshop.call("checkLevel", { name });
  return value ? [{ ...value, id }] : [];
}

export async function openShelves(book: Workbook): Promise<Shelf[]> {
  const { worlds, arenas, extras, ownLevels } = book.workshop.call("campaign", { won: [] });
  const open = async (name: () => string, ids: string[]) => ({
    name,
    levels: (await Promise.all(ids.map((id) => openLevel(book, id)))).flat(),
  });
  const shelves = await Promise.all([
    ...worlds.map(({ name, levels }) =>
      open(
        () => inLanguage(name),
        levels.map(({ id }) => id),
      ),
    ),
    open(() => texts.arenas, arenas),
    open(() => texts.otherLevels, [...extras, ...ownLevels]),
  ]);
  return shelves.filter(({ levels }) => levels.length > 0);
}
