// The words of a verdict, which are the command line's.
import reports from "games/gardiens/data/reports.json";
import { characterName } from "games/gardiens/web/module/profiles";
import type { Content, Difficulty } from "games/gardiens/web/module/types";
import type { PlayerId, PlayerRecord, Verdict } from "games/gardiens/web/workshop/module/judging/calls";
import { language } from "web/language";
import { addProblemCatalogue, type Problem, wordProblem } from "web/problems";

addProblemCatalogue(reports);

export function wordReport(code: keyof typeof reports, parameters: Record<string, string> = {}): string {
  return wordProblem({ code, parameters });
}

export const verdictName = (verdict: Verdict) => wordReport(verdict);
export const playerName = (player: PlayerId) => wordReport(`player-${player}`);

const aims = { didacticiel: "very-easy", facile: "easy", normal: "balanced" } as const;
export const aimName = (target: Difficulty) => verdictName(aims[target]);

export function wordFate({ wins, waves }: PlayerRecord, isArena: boolean): string {
  const span = (from: number, to: number) => (from === to ? `${from}` : `${from}-${to}`);
  if (isArena) return wordReport("holds-waves", { waves: span(Math.min(...waves), Math.max(...waves)) });
  if (wins === waves.length) return wordReport("always-wins");
  const lost = [...waves].sort((first, second) => first - second).slice(0, waves.length - wins);
  return wordReport(wins > 0 ? "sometimes-loses" : "always-loses", {
    wave: span(Math.min(...lost) + 1, Math.max(...lost) + 1),
  });
}

/** A verdict's advice, or a change or an obstacle of tuning, with names in place of ids. */
export function wordFinding(content: Content, { code, parameters }: Problem): string {
  const word = (name: string, value: string) => {
    if (name === "player") return playerName(value as PlayerId);
    if (name === "monster" || name === "guardian") return characterName(content, value);
    return language.value === "fr" ? value.replace(/^(\d+)\.(\d+)$/, "$1,$2") : value;
  };
  const worded = Object.entries(parameters).map(([name, value]) => [name, word(name, value)]);
  return wordProblem({ code, parameters: Object.fromEntries(worded) });
}
