// Reads a level's document, which may hold anything anywhere: judging it is the module's job.
import type { Point } from "games/gardiens/web/module/types";
import starter from "games/gardiens/web/workshop/editor/state/starter.json";
import { type JsonValue, type Keys, valueAt } from "web/json_edits";
import { inLanguage, type Language, language } from "web/language";

export const firstGroup: JsonValue = starter.vagues[0]?.[0] ?? null;

/** It is named in its author's language only, so that no stale translation outlives a new name. */
export function starterLevel() {
  return language.value === "fr" ? starter : { ...starter, id: "my-level", nom: { en: "My Level" } };
}

/** It keeps the waves, so that it can be played as soon as it is drawn. */
export function blankLevel(): JsonValue {
  return { ...starterLevel(), difficulte: "normal", chemin: [], socles: [], etangs: [], lanternes: [] };
}

/** The lists of things that stand on the plan. */
export const layers = ["chemin", "socles", "lanternes", "etangs", "soclesBonus"] as const;
export type Layer = (typeof layers)[number];

export interface Thing extends Point {
  layer: Layer;
  index: number;
  /** Of a pond; else 0. */
  radius: number;
}

export function listAt(level: JsonValue, keys: Keys): JsonValue[] {
  const value = valueAt(level, keys);
  return Array.isArray(value) ? value : [];
}

export function numberAt(level: JsonValue, keys: Keys, fallback = 0): number {
  const value = valueAt(level, keys);
  return typeof value === "number" ? value : fallback;
}

export function stringAt(level: JsonValue, keys: Keys): string {
  const value = valueAt(level, keys);
  return typeof value === "string" ? value : "";
}

/** Far out of sight, yet within what SVG can draw. */
const farthestCells = 1000;
const drawable = (cells: number) => Math.min(farthestCells, Math.max(-farthestCells, cells));

export function pointAt(level: JsonValue, keys: Keys): Point {
  return { x: drawable(numberAt(level, [...keys, "x"])), y: drawable(numberAt(level, [...keys, "y"])) };
}

/** As written: a plain string counts as French, and a missing translation is empty. */
export function textAt(level: JsonValue, key: string): Record<Language, string> {
  return { fr: stringAt(level, [key]) || stringAt(level, [key, "fr"]), en: stringAt(level, [key, "en"]) };
}

export function nameOf(level: JsonValue): string {
  const { fr, en } = textAt(level, "nom");
  return inLanguage({ fr: fr || en, en: en || fr }) || stringAt(level, ["id"]);
}

export function thingsIn(level: JsonValue, layer: Layer): Thing[] {
  return listAt(level, [layer]).map((item, index) => ({
    layer,
    index,
    ...pointAt(item, []),
    radius: layer === "etangs" ? Math.abs(drawable(numberAt(item, ["rayon"], 1))) : 0,
  }));
}

/** "vagues[2][0].nombre", as a problem names it. */
export function keysOf(path: string): Keys {
  return [...path.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([key, index]) => (index ? Number(index) : key));
}

export function startsWith(keys: Keys, start: Keys): boolean {
  return start.every((key, index) => keys[index] === key);
}
