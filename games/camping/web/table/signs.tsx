// What the table says: the score and the season, the hint line, and the banner of a great moment.
import { SpecialPicture } from "games/camping/web/art/scenes";
import type { Camper } from "games/camping/web/module/types";
import type { Grip, Objection } from "games/camping/web/table/grip";
import type { Match } from "games/camping/web/table/match";
import { countInvaded, nameOf } from "games/camping/web/table/narration";
import { tableTexts } from "games/camping/web/table/texts";
import { texts } from "games/camping/web/texts";
import { wordProblem } from "web/problems";

/** Closing time is announced this many turns ahead. */
const closingNotice = 15;

function seasonLine({ rules, show }: Match): string {
  const { turn, stakes } = show.shown.value;
  if (stakes === 1) return tableTexts.seasonIn(rules.highSeasonTurn - turn);
  const left = rules.closingTurn - turn + 1;
  const times = tableTexts.attacksTimes(stakes);
  return `${left <= closingNotice ? tableTexts.closingIn(left) : texts.highSeason} · ${times}`;
}

export function Scoreboard({ match }: { match: Match }) {
  const { pitches, turn, stakes } = match.show.shown.value;
  const held = (camper: Camper) => pitches.filter(({ owner }) => owner === camper).length;
  const score = (camper: Camper) => (
    <b class={`score score-${camper}`}>
      <span class="visually-hidden">{nameOf(camper, match)} </span>
      {held(camper)}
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

function adviceFor(grip: Grip): string {
  const { match } = grip;
  const { hand, toMove, stakes, campers } = match.show.shown.value;
  if (match.phase.value !== "choosing")
    return toMove === "red" && match.phase.value !== "over" ? tableTexts.theirTurn(nameOf("red", match)) : "";
  const held = grip.slot.value === null ? undefined : hand[grip.slot.value];
  if (!held) return tableTexts.yourTurn;
  const invaded = countInvaded(grip.forecast.value);
  if (invaded > 0) return tableTexts.invades(invaded);
  if (grip.forecast.value.some(({ type }) => type === "special"))
    return tableTexts.fills(texts[campers.blue.special]);
  if (held.targets.every((target) => target === "bin")) return tableTexts.onlyBin;
  const { category, value } = match.deck.at(held.card);
  return category === "attaque" && stakes > 1
    ? tableTexts.invasion(value, stakes)
    : tableTexts[category](value);
}

export function Hint({ grip }: { grip: Grip }) {
  const last = grip.objection.value;
  const isPast = last?.code === "not-your-turn" && grip.match.phase.value === "choosing";
  const objection = isPast ? null : last;
  const advice = adviceFor(grip);
  return (
    <div class="hint">
      {!objection && advice && <p class="plate">{advice}</p>}
      <div role="alert">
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
      </p>
    </div>
  );
}
