// The file of all a player's saved data: {"recre": "saved-data", "format": 1, "date", "entries": {KEY: entry}}.
import { isRecord, unkeptEntries } from "web/storage";

const kind = "saved-data";
const fileFormat = 1;
/** Three times what a browser lets a site keep, for accents and for a file saved again in UTF-16. */
export const mostMegabytes = 16;

const keyPrefix = "recre.";
/** They are passes to live parties: of no use elsewhere, and not to be handed on. */
const privateKeys = ["recre.gouter.tickets"];

export type Entries = Record<string, unknown>;
export type FileTrouble = "tooLarge" | "unreadable" | "damaged" | "foreign" | "newer";

/** What is not JSON stays as the text that it is. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function storedTexts(): [string, string][] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    return []; // Storage is refused.
  }
}

/** All that the browser keeps, and what it would not take from this page. */
export function presentEntries(): Entries {
  const stored = storedTexts().map(([key, text]) => [key, parsed(text)] as const);
  const isExported = (key: string) => key.startsWith(keyPrefix) && !privateKeys.includes(key);
  return Object.fromEntries([...stored, ...unkeptEntries].filter(([key]) => isExported(key)).sort());
}

export function writeArchive(entries: Entries, now: Date): File {
  const date = now.toISOString();
  const text = JSON.stringify({ recre: kind, format: fileFormat, date, entries });
  return new File([text, "\n"], `recre-${date.slice(0, 10)}.json`, { type: "application/json" });
}

/** Notepad may have saved it again in UTF-16. */
function decode(bytes: Uint8Array): string {
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()]).decode(bytes);
}

export async function readArchive(file: Blob): Promise<Entries | FileTrouble> {
  if (file.size > mostMegabytes * 2 ** 20) return "tooLarge";
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return "unreadable";
  const text = decode(new Uint8Array(bytes));
  const document = parsed(text);
  if (!isRecord(document) || document.recre !== kind)
    return text.includes(`"${kind}"`) ? "damaged" : "foreign";
  if (typeof document.format === "number" && document.format > fileFormat) return "newer";
  return document.format === fileFormat && isRecord(document.entries) ? document.entries : "damaged";
}
