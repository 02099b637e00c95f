// What the table says: the score and the season, the hint line, and the banner of a great moment.
import { SpecialPicture } from "games/camping/web/art/scenes";
import type { Camper, Target } from "games/camping/web/module/types";
import type { Grip, Objection } from "games/camping/web/table/grip";
import type { Match } from "games/camping/web/table/match";
import { countInvaded, nameOf, recap } from "games/camping/web/table/narration";
import { tableTexts } from "games/camping/web/table/texts";
import { explainSpecial, texts } from "games/camping/web/texts";
import { wordProblem } from "web/problems";

/** Closing time is announced this many turns ahead. */
const closingNotice = 15;

function seasonLine({ rules, show }: Match): string {
  const { turn, stakes, nextStakesTurn } = show.shown.value;
  const untilRise = nextStakesTurn - turn;
  if (stakes === 1) return tableTexts.seasonIn(untilRise);
  const left = rules.closingTurn - turn + 1;
  const next =
    left <= closingNotice ? tableTexts.closingIn(left) : tableTexts.stakesIn(stakes + 1, untilRise);
  return `${tableTexts.attacksTimes(stakes)} · ${next}`;
}

export function Scoreboard({ match }: { match: Match }) {
  const { pitches, turn, stakes } = match.show.shown.value;
  const held = (camper: Camper) => pitches.filter(({ owner }) => owner === camper).length;
  const score = (camper: Camper) => (
    <b class={`score score-${camper}`}>
      <span class="visually-hidden">{nameOf(camper, match)} </span>
      {held(camper)}
      <small>/{pitches.length}</small>
    </b>
  );
  const shares = {
    "--blue-share": held("blue") / pitches.length,
    "--red-share": held("red") / pitches.length,
  };
  return (
    <section class={`scoreboard panel ${stakes > 1 ? "is-high-season" : ""}`} aria-label={tableTexts.score}>
      {score("blue")}
      <p class="turn">{tableTexts.turn(turn)}</p>
      {score("red")}
      <span class="tug" style={shares} />
      <p class="season">{seasonLine(match)}</p>
    </section>
  );
}

function wordObjection(code: Objection, match: Match): string {
  if (code === "no-card-held") return tableTexts.noCardHeld;
  if (code === "not-your-turn") return tableTexts.notYourTurn(nameOf("red", match));
  return wordProblem({ code, parameters: {} });
}

/** Before a card is taken: what has just happened. */
function newsOf(match: Match): string {
  const move = match.redsLastMove.value;
  if (!move) return tableTexts.firstTurn;
  return `${recap(move, match)} ${match.isTipsy("red") ? tableTexts.mindTheGlass : tableTexts.yourTurn}`;
}

/** Only the ways that are open. */
function attackAdvice(value: number, stakes: number, targets: readonly Target[]): string {
  const ways = [];
  if (targets.some((target) => typeof target === "number"))
    ways.push(stakes > 1 ? tableTexts.invade : tableTexts.weaken);
  if (targets.includes("enemy-glass")) ways.push(tableTexts.siphon);
  return tableTexts.attaque(stakes > 1 ? `${value} × ${stakes}` : `${value}`, ways);
}

function adviceFor(grip: Grip): string {
  const { match } = grip;
  const { hand, toMove, stakes, campers } = match.show.shown.value;
  if (match.phase.value !== "choosing")
    return toMove === "red" && match.phase.value !== "over" ? tableTexts.theirTurn(nameOf("red", match)) : "";
  const held = grip.slot.value === null ? undefined : hand[grip.slot.value];
  if (!held) return newsOf(match);
  const forecast = grip.forecast.value;
  const invaded = countInvaded(forecast);
  if (invaded > 0) return tableTexts.invades(invaded);
  if (forecast.some(({ type }) => type === "special")) {
    const { special } = campers.blue;
    const isIdle = special === "storm" && !forecast.some(({ type }) => type === "pitch");
    return isIdle ? tableTexts.idleStorm : tableTexts.fills(texts[special]);
  }
  if (held.targets.every((target) => target === "bin")) return tableTexts.onlyBin;
  const { category, value } = match.deck.at(held.card);
  return category === "attaque" ? attackAdvice(value, stakes, held.targets) : tableTexts[category](value);
}

function explainGlass(camper: Camper, { rules, show }: Match): string {
  const { special } = show.shown.value.campers[camper];
  return tableTexts.whenFull(rules.fullGlass, explainSpecial(special, rules, camper));
}

export function Hint({ grip }: { grip: Grip }) {
  const last = grip.objection.value;
  const isPast = last?.code === "not-your-turn" && grip.match.phase.value === "choosing";
  const objection = isPast ? null : last;
  const asked = grip.asked.value;
  const advice = adviceFor(grip);
  return (
    <div class="hint">
      {!objection && !asked && advice && <p class="plate">{advice}</p>}
      <div role="alert">
        {asked && <p class="plate answer">{explainGlass(asked, grip.match)}</p>}
        {objection && (
          <p key={objection} class="plate objection">
            {wordObjection(objection.code, grip.match)}
          </p>
        )}
      </div>
    </div>
  );
}

export function Banner({ match }: { match: Match }) {
  const event = match.show.banner.value;
  if (!event) return null;
  const isSpecial = event.type === "special";
  return (
    <div key={event} class={`banner banner-${isSpecial ? event.camper : "season"}`} aria-hidden="true">
      {isSpecial ? (
        <span class="banner-picture">
          <SpecialPicture special={event.special} />
        </span>
      ) : (
        <span class="stakes-sun">×{event.stakes}</span>
      )}
      <p>
        <small>
          {isSpecial
            ? tableTexts.bottomsUp(nameOf(event.camper, match))
            : tableTexts.attacksTimes(event.stakes)}
        </small>
        <b>{isSpecial ? texts[event.special] : texts.highSeason}</b>
        {isSpecial && (
          <span class="banner-effect">{explainSpecial(event.special, match.rules, event.camper)}</span>
        )}
      </p>
    </div>
  );
}
