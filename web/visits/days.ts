// The answer of GET /api/visites, and its sums.
export type Counts = Record<string, number>;
export type Figure = "visiteurs" | "joueurs" | "parties";
export type Breakdown = "pages" | "niveaux" | "pays" | "navigateurs" | "systemes" | "sources";

export type Day = { date: string } & Record<Figure, number> & Record<Breakdown, Counts>;

export interface Visits {
  /** The oldest first. */
  jours: Day[];
  paysConnus: boolean;
}

export function totalOf(days: Day[], figure: Figure): number {
  return days.reduce((sum, day) => sum + day[figure], 0);
}

/** The most frequent first. */
export function rankingOf(days: Day[], breakdown: Breakdown): [name: string, count: number][] {
  const sums = new Map<string, number>();
  for (const [name, count] of days.flatMap((day) => Object.entries(day[breakdown]))) {
    sums.set(name, (sums.get(name) ?? 0) + count);
  }
  return [...sums].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

export function sumOf(ranking: [name: string, count: number][]): number {
  return ranking.reduce((sum, [, count]) => sum + count, 0);
}
