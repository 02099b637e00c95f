import { CategoryIcon } from "games/camping/web/art/category_icon";
import { cardTexts } from "games/camping/web/cards/texts";
import { options } from "games/camping/web/store/options";
import type { Grip } from "games/camping/web/table/grip";
import { tableTexts } from "games/camping/web/table/texts";

const categories = ["defense", "attaque", "bibine"] as const;

/** The goal and the three kinds of card, until a newcomer takes their first card. */
export function Welcome({ grip }: { grip: Grip }) {
  const { show, phase } = grip.match;
  const { turn, pitches } = show.shown.value;
  const isWaiting = turn === 1 && phase.value === "choosing" && grip.slot.value === null;
  if (!isWaiting || options.value.knowsHighSeason) return null;
  return (
    <section class="welcome panel">
      <h2>{tableTexts.goal(pitches.length)}</h2>
      {categories.map((category) => (
        <p key={category}>
          <span class={`welcome-suit card-${category}`}>
            <CategoryIcon category={category} />
          </span>
          <span>
            <b>{cardTexts[category]}</b> {tableTexts[`${category}Gist`]}
          </span>
        </p>
      ))}
    </section>
  );
}
