// Where a level can be opened from. Whatever is wrong with one, the draft stays as it is.
import { levelPath } from "games/gardiens/web/module/load";
import { keptFile } from "games/gardiens/web/store/kept_levels";
import { unpackLevel } from "games/gardiens/web/store/level_link";
import { linkTroubles } from "games/gardiens/web/store/link_troubles";
import { type ChosenFile, unreadable } from "games/gardiens/web/theme/file_drop";
import { texts } from "games/gardiens/web/workshop/editor/files/texts";
import type { Editor } from "games/gardiens/web/workshop/editor/state/editor";
import type { Workshop } from "games/gardiens/web/workshop/module/workshop";
import { DownloadError } from "web/download";
import { editsBetween, type JsonValue } from "web/json_edits";
import { fetchData } from "web/module/load";
import type { Report } from "web/problems";
import { isRecord } from "web/storage";
import { commonTexts } from "web/texts";

export interface Refusal {
  message: string;
  report?: Report;
  /** The document of a level that has errors, but could be mended here. */
  mendable?: JsonValue;
}

export type Reading = { level: JsonValue } | { refusal: Refusal };

/** What only a level has, and errors that no control could mend. */
const levelKeys = ["chemin", "socles", "vagues"];
const hopeless = ["newer-format", "too-many"];

export function readFile(workshop: Workshop, { name, bytes }: ChosenFile): Reading {
  const message = texts.fileRefused(name);
  if (!bytes) return { refusal: { message, report: unreadable(name) } };
  const { form, errors } = workshop.call("form", { name: "level" }, bytes);
  const level = form?.document ?? null;
  if (errors.length === 0) return { level };
  const isMendable =
    isRecord(level) &&
    levelKeys.some((key) => key in level) &&
    !errors.some(({ code }) => hopeless.includes(code));
  return { refusal: { message, report: { errors, advice: [] }, ...(isMendable && { mendable: level }) } };
}

/** `link` is a whole address, or what follows its "#". */
export async function readLink(workshop: Workshop, link: string): Promise<Reading> {
  const bytes = await unpackLevel(link.slice(link.indexOf("#") + 1).replace(/\s/g, ""));
  if (typeof bytes === "string") return { refusal: { message: linkTroubles[bytes] } };
  return readFile(workshop, { name: texts.link, bytes });
}

/** `niveau` is as in jeu.html?niveau= */
export async function readLevel(workshop: Workshop, niveau: string): Promise<Reading> {
  try {
    const bytes = keptFile(niveau)?.bytes ?? (await fetchData(levelPath(niveau)));
    return bytes
      ? readFile(workshop, { name: niveau, bytes })
      : { refusal: { message: texts.noSuchLevel(niveau) } };
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    return { refusal: { message: commonTexts.offlineHelp } };
  }
}

export function take(editor: Editor, reading: Reading): void {
  if ("level" in reading) editor.open(reading.level);
  else editor.show({ name: "refused", ...reading });
}

/** The same, but it asks first if the level would take the place of unsaved work. */
export function offer(editor: Editor, reading: Reading): void {
  const { draft } = editor;
  if (!("level" in reading) || draft.isSaved.value) take(editor, reading);
  else if (editsBetween(draft.level, reading.level).length > 0) editor.show({ name: "replace", ...reading });
}

/** Offers what the page's address names, once. */
export async function followAddress(editor: Editor): Promise<void> {
  const { workshop } = editor;
  const { hash, search, pathname } = location;
  const niveau = new URLSearchParams(search).get("niveau");
  if (!hash && niveau === null) return;
  history.replaceState(null, "", pathname);
  offer(editor, await (niveau === null ? readLink(workshop, hash) : readLevel(workshop, niveau)));
}
