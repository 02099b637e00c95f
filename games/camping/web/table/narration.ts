// The game in words, for screen readers and for the hint line.
import { describeCard } from "games/camping/web/cards/card_face";
import type { Camper, GameEvent, Pitch, Target } from "games/camping/web/module/types";
import { neighbourOf } from "games/camping/web/show/cast";
import type { Match } from "games/camping/web/table/match";
import { tableTexts } from "games/camping/web/table/texts";
import { camperNames, texts } from "games/camping/web/texts";

export const nameOf = (camper: Camper, match: Match) => camperNames[match.show.cast[camper].character];

export function describePitch(index: number, { owner, strength }: Pitch, match: Match): string {
  return owner
    ? tableTexts.heldPitch(index + 1, nameOf(owner, match), strength)
    : tableTexts.freePitch(index + 1);
}

function nameTarget(target: Target, camper: Camper, match: Match): string {
  if (typeof target === "number") return tableTexts.onPitch(target + 1);
  if (target === "bin") return tableTexts.inBin;
  return tableTexts.inGlass(nameOf(target === "own-glass" ? camper : neighbourOf(camper), match));
}

function sentenceFor(event: GameEvent, match: Match): string {
  switch (event.type) {
    case "played": {
      const card = describeCard(match.deck.at(event.card));
      return tableTexts.plays(
        nameOf(event.camper, match),
        card,
        nameTarget(event.target, event.camper, match),
      );
    }
    case "pitch":
      return event.cause === "invaded" ? "" : describePitch(event.pitch, event, match);
    case "glass":
      return tableTexts.glass(nameOf(event.camper, match), event.level, match.rules.fullGlass);
    case "special":
      return tableTexts.fires(nameOf(event.camper, match), texts[event.special]);
    case "drew":
      return event.card === null ? "" : tableTexts.draws(describeCard(match.deck.at(event.card)));
    case "skipped":
      return tableTexts.skips(nameOf(event.camper, match));
    case "stakes":
      return `${texts.highSeason}, ${tableTexts.attacksTimes(event.stakes)}`;
    case "ended":
      return "";
  }
}

export const countInvaded = (events: readonly GameEvent[]) =>
  events.filter((event) => event.type === "pitch" && event.cause === "invaded").length;

/** All that one move did. */
export function narrate(events: readonly GameEvent[], match: Match): string {
  const invaded = countInvaded(events);
  const sentences = events.map((event) => sentenceFor(event, match));
  if (invaded > 0) sentences.splice(1, 0, tableTexts.invades(invaded));
  return `${sentences.filter(Boolean).join(". ")}.`;
}

/** A move of the neighbour's, in one sentence. */
export function recap(events: readonly GameEvent[], match: Match): string {
  const name = nameOf("red", match);
  const fired = events.find((event) => event.type === "special");
  if (fired) return tableTexts.fired(name, texts[fired.special]);
  const invaded = countInvaded(events);
  if (invaded > 0) return tableTexts.invaded(name, invaded);
  const cause = events.find((event) => event.type === "pitch" || event.type === "glass")?.cause;
  switch (cause) {
    case "weakened":
    case "cleared":
      return tableTexts[`${cause}Yours`](name);
    case "settled":
    case "strengthened":
    case "poured":
    case "drained":
      return tableTexts[cause](name);
    default:
      return tableTexts.binned(name);
  }
}
