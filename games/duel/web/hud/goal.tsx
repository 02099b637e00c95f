// The three ways to win, for as long as a match's first turn lasts.
import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import type { RoundProps } from "games/duel/web/hud/hud";
import { texts } from "games/duel/web/hud/texts";
import "./goal.css";

/** A larger team takes the whole wing. */
const largestTeam = 4;

export function Goal({ table, round }: RoundProps) {
  const { grimoire, isGuided } = useApp();
  if (isGuided.value || table.roundNumber > 1 || round.turn > 1 || table.setup.teamSize > largestTeam)
    return null;
  return (
    <aside class={`plate goal ${table.command?.tool ? "aiming" : ""}`} aria-label={texts.toWin}>
      <h2>{texts.toWin}</h2>
      <p>
        <Icon name="rune" /> {texts.byRitual}
      </p>
      <p>
        <Icon name="attack" /> {texts.byElimination}
      </p>
      <p>
        <Icon name="heart" /> {texts.byLife(grimoire.content.turns)}
      </p>
    </aside>
  );
}
