// Who the gallery shows, and which of them an address asks for.
import type { Atlas } from "games/gardiens/web/map/atlas";
import { heroId, type Level, type Text } from "games/gardiens/web/module/types";

export const kinds = ["guardians", "monsters", "hero"] as const;
export type Kind = (typeof kinds)[number];

/** The value of `monde` for those who are in no level yet. */
export const unused = "nouveaux";

/** A guardian at one of its levels, a monster or the hero. */
export interface Member {
  kind: Kind;
  character: string;
  level: number;
  name: Text;
  role: Text;
  /** The first world to have it, from "1"; else "arena" or `unused`. */
  debut: string;
}

function charactersOf(level: Level | null | undefined): string[] {
  if (!level) return [];
  return [...level.guardians.map(({ id }) => id), ...level.monsters, ...(level.hasHero ? [heroId] : [])];
}

export function castOf({ gardiens, content, levels }: Atlas): Member[] {
  const { worlds, arenas } = gardiens.call("campaign", { won: [] });
  const stages = [
    ...worlds.map((world, index) => ({ debut: String(index + 1), ids: world.levels.map(({ id }) => id) })),
    { debut: "arena", ids: arenas },
  ];
  const debutOf = (character: string) =>
    stages.find(({ ids }) => ids.some((id) => charactersOf(levels.get(id)?.value).includes(character)))
      ?.debut ?? unused;
  const ids: Record<Kind, string[]> = {
    guardians: content.guardians,
    monsters: content.monsters,
    hero: [heroId],
  };
  return kinds.flatMap((kind) =>
    ids[kind].flatMap((character) => {
      const profile = content.characters[character];
      const debut = debutOf(character);
      return (
        profile?.names.map((name, index) => ({
          kind,
          character,
          level: index + 1,
          name,
          role: profile.role,
          debut,
        })) ?? []
      );
    }),
  );
}

/** By the name that the address gives them. */
export const filterNames = ["monde", "niveau"] as const;
export type FilterName = (typeof filterNames)[number];

/** The values that each filter takes. */
export type Filters = Record<FilterName, string[]>;

export function filtersOf({ gardiens }: Atlas, cast: Member[]): Filters {
  const { worlds } = gardiens.call("campaign", { won: [] });
  return {
    monde: [...worlds.map((_, index) => String(index + 1)), unused],
    niveau: [...new Set(cast.map(({ level }) => String(level)))],
  };
}

/** Null for a filter that the address leaves out, or gives a value that it does not take. */
export function chosenIn(address: URLSearchParams, filters: Filters, name: FilterName): string | null {
  const typed = address.get(name)?.trim().toLowerCase();
  return filters[name].find((value) => value === typed) ?? null;
}

export function selectFrom(cast: Member[], world: string | null, level: string | null): Member[] {
  return cast
    .filter(({ debut }) => world === null || debut === world)
    .filter((member) => level === null || (member.kind === "guardians" && String(member.level) === level));
}
