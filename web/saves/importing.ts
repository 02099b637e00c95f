// Joins a file's entries to those of this browser. Nothing is written until the player has seen the plan.
import type { Entries } from "web/saves/archive";
import { areAlike, type Label, type SavedItem } from "web/saves/saved_item";
import { isEntry, readEntry, type WriteTrouble, writeTrouble } from "web/storage";

/** Who wins a clash. */
export type Side = "file" | "browser";

interface Change {
  item: SavedItem;
  /** Whether the two sides cannot both be kept. */
  clashes: boolean;
  /** Undefined leaves what is stored as it is. */
  values: Record<Side, unknown>;
}

export interface Plan {
  changes: Change[];
  leftOut: { label: Label; cause: "unknown" | "newer" | "damaged" }[];
}

function changeOf(item: SavedItem, theirs: unknown, present: unknown, earlier: Change[]): Change | undefined {
  const ours = present === undefined ? item.format.initial : readEntry(item.format, present);
  const isDisputed = earlier.some((change) => change.clashes && change.item.format.key === item.partOf);
  if (ours === undefined || isDisputed)
    return { item, clashes: true, values: { file: theirs, browser: undefined } };
  const { value, clashes } = item.merge(ours, theirs);
  if (clashes) return { item, clashes, values: { file: item.merge(theirs, ours).value, browser: value } };
  return areAlike(value, ours) ? undefined : { item, clashes, values: { file: value, browser: value } };
}

export function planImport(items: SavedItem[], file: Entries, present: Entries): Plan {
  const plan: Plan = { changes: [], leftOut: [] };
  for (const item of items) {
    const { format, label } = item;
    const entry = file[format.key];
    if (entry === undefined) continue;
    const theirs = readEntry(format, entry);
    const change = theirs !== undefined && changeOf(item, theirs, present[format.key], plan.changes);
    if (change) plan.changes.push(change);
    if (theirs !== undefined) continue;
    plan.leftOut.push({ label, cause: isEntry(entry) && entry.format > format.format ? "newer" : "damaged" });
  }
  const known = new Set(items.map(({ format }) => format.key));
  const unknown = Object.keys(file).filter((key) => !known.has(key));
  return {
    ...plan,
    leftOut: plan.leftOut.concat(
      unknown.map((name) => ({ label: { owner: "Récré", name }, cause: "unknown" })),
    ),
  };
}

/** All or nothing. */
export function carryOut({ changes }: Plan, winner: Side): WriteTrouble | undefined {
  const undo: (() => void)[] = [];
  try {
    for (const { item, values } of changes) {
      const { key, format } = item.format;
      const data = values[winner];
      if (data === undefined) continue;
      const before = localStorage.getItem(key);
      localStorage.setItem(key, JSON.stringify({ format, data }));
      undo.unshift(() =>
        before === null ? localStorage.removeItem(key) : localStorage.setItem(key, before),
      );
    }
  } catch (error) {
    for (const step of undo) step();
    return writeTrouble(error);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent("storage"));
  return undefined;
}
