// What an import must know of each thing that the browser keeps.
import type { Text } from "web/language";
import type { StoreFormat } from "web/storage";

/** Joins two values. Where they disagree `winner` stays, and `clashes` says that something was dropped. */
export type Merge<Value> = (winner: Value, other: Value) => { value: Value; clashes: boolean };

export interface Label {
  /** A game's title, or Récré. */
  owner: string;
  name: Text;
}

/** A game lists its own as `savedItems` in games/GAME/web/store/saved_items.ts. */
export interface SavedItem<Value = unknown> {
  format: StoreFormat<Value>;
  label: Label;
  /** The key of an earlier item that it belongs to: when that one clashes, both come from the same side. */
  partOf?: string;
  merge(winner: Value, other: Value): ReturnType<Merge<Value>>;
}

export const areAlike = (first: unknown, second: unknown) => JSON.stringify(first) === JSON.stringify(second);

/** For a value that is one thing. It gives way while it is still the initial one. */
function keepOne<Value>(initial: Value): Merge<Value> {
  return (winner, other) =>
    areAlike(winner, initial)
      ? { value: other, clashes: false }
      : { value: winner, clashes: !areAlike(other, initial) && !areAlike(other, winner) };
}

/** For a list in which each thing has a name of its own. */
export function joinByName<Thing>(nameOf: (thing: Thing) => string): Merge<Thing[]> {
  return (winner, other) => {
    const named = new Map(winner.map((thing) => [nameOf(thing), thing]));
    return {
      value: [...winner, ...other.filter((thing) => !named.has(nameOf(thing)))],
      clashes: other.some((thing) => !areAlike(named.get(nameOf(thing)) ?? thing, thing)),
    };
  };
}

export function savedItem<Value>(
  format: StoreFormat<Value>,
  label: Label,
  merge: Merge<Value> = keepOne(format.initial),
): SavedItem<Value> {
  return { format, label, merge };
}

export function labelsOf(owner: string): (fr: string, en: string) => Label {
  return (fr, en) => ({ owner, name: { fr, en } });
}
