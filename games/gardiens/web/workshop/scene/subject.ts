// What a picture workshop looks at. The address keeps it, so that a reload comes back to it.

import { effect, type Signal, signal } from "@preact/signals";
import { levelIdsOf, loadLevel } from "games/gardiens/web/module/load";
import { type Ambiance, ambiances, type Era, eras, type Level } from "games/gardiens/web/module/types";
import type { Workshop } from "games/gardiens/web/workshop/module/workshop";
import { isMotionReduced } from "web/options/options";
import { ReportError } from "web/problems";

export interface Subject {
  levels: Level[];
  level: Signal<string>;
  era: Signal<Era>;
  ambiance: Signal<Ambiance>;
  /** A still scene is drawn only when something changes. */
  isMoving: Signal<boolean>;
}

/** One of `options`, under `name` in the address. */
export function addressed<Value extends string>(name: string, options: readonly Value[], usual: Value) {
  const asked = new URLSearchParams(location.search).get(name);
  const chosen = signal(options.find((option) => option === asked) ?? usual);
  effect(() => {
    const address = new URL(location.href);
    address.searchParams.set(name, chosen.value);
    history.replaceState(null, "", address);
  });
  return chosen;
}

/** It puts every level's file, and leaves out those with an error. */
export async function openSubject({ game }: Workshop): Promise<Subject> {
  const ids = levelIdsOf(game.call("campaign", { won: [] }));
  const checked = await Promise.all(ids.map(async (id) => ({ id, loaded: await loadLevel(game, id) })));
  const levels = checked.flatMap(({ id, loaded }) => (loaded.value ? [{ ...loaded.value, id }] : []));
  const [first] = levels;
  if (!first) throw new ReportError({ errors: checked.flatMap(({ loaded }) => loaded.errors), advice: [] });

  const soundIds = levels.map(({ id }) => id);
  const level = addressed("niveau", soundIds, first.id);
  const { era, ambiance } = levels.find(({ id }) => id === level.value) ?? first;
  return {
    levels,
    level,
    era: addressed("style", eras, era),
    ambiance: addressed("ambiance", ambiances, ambiance),
    isMoving: signal(!isMotionReduced.peek()),
  };
}
