// A verdict at a glance.
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { verdictName, wordFate } from "games/gardiens/web/workshop/frame/balance_words";
import type { Standing } from "games/gardiens/web/workshop/frame/measures";
import type { Balance } from "games/gardiens/web/workshop/module/judging/calls";

/** An arena has no target, only advice. */
export function standingOf({ verdict, met, advice }: Balance): Standing {
  if (verdict === null) return advice.length > 0 ? "warning" : "good";
  if (met) return "good";
  return verdict === "too-hard" ? "bad" : "warning";
}

export function headlineOf({ verdict, players: [good] }: Balance): string {
  if (verdict) return verdictName(verdict);
  return good ? texts.goodPlayer(wordFate(good, true)) : "";
}
