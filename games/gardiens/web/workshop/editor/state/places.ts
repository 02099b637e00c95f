// Where a field of the level is on the page, and what it is called there.

import { fieldNames, thingNames } from "games/gardiens/web/workshop/editor/names";
import { layers } from "games/gardiens/web/workshop/editor/state/sheet";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import type { Keys } from "web/json_edits";

export const tabs = ["level", "waves", "cast", "balance"] as const;
export type Tab = (typeof tabs)[number];

const tabsByKey: Record<string, Tab | undefined> = { vagues: "waves", gardiens: "cast", didacticiel: "cast" };

export const layerOf = ([key]: Keys) => layers.find((layer) => layer === key);

const isField = (key: unknown): key is keyof typeof fieldNames => Object.hasOwn(fieldNames, String(key));

/** Undefined for what is on the plan, or nowhere. */
export function tabOf(keys: Keys = []): Tab | undefined {
  const [key] = keys;
  if (!isField(key) || layerOf(keys) || key === "chateau") return undefined;
  return tabsByKey[key] ?? "level";
}

/** "Vague 3 · Groupe 1 · Nombre". `nameOther` words an id, or a key that the game does not know. */
export function placeName(keys: Keys, nameOther: (key: string) => string): string {
  const layer = layerOf(keys);
  const nameAt = (key: string | number, depth: number) => {
    if (typeof key === "string") return isField(key) ? fieldNames[key] : nameOther(key);
    if (layer) return `${thingNames[layer]} ${key + 1}`;
    if (keys[0] !== "vagues") return `${key + 1}`;
    return depth === 1 ? texts.wave(key + 1) : texts.group(key + 1);
  };
  const namesItem = typeof keys[1] === "number";
  return keys
    .map(nameAt)
    .slice(namesItem ? 1 : 0)
    .join(" · ");
}
