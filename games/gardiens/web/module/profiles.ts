// The names of characters and blessings. A recording or a level may hold ids that this content lacks.
import type { Content, Profile } from "games/gardiens/web/module/types";
import { inLanguage } from "web/language";

/** "constructor" is a sound id, and must not find what every object has. */
export function profileIn(profiles: Record<string, Profile>, id: string): Profile | undefined {
  return Object.hasOwn(profiles, id) ? profiles[id] : undefined;
}

/** Its id, when it has no profile. */
export function characterName({ characters }: Content, id: string, level = 1): string {
  return inLanguage(profileIn(characters, id)?.names[level - 1] ?? id);
}
