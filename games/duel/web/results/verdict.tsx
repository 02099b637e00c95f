// The end of a round, and of a match.
import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import { Crowns, roundsWonBy } from "games/duel/web/hud/team";
import { texts as hudTexts } from "games/duel/web/hud/texts";
import { winnerAtVerdict } from "games/duel/web/module/table";
import { type Side, sides, type Table } from "games/duel/web/module/types";
import { texts } from "games/duel/web/results/texts";
import { BoardRoom } from "games/duel/web/scene/board_room";
import { Medallion } from "games/duel/web/scene/portrait";
import { savedMatch } from "games/duel/web/store/saved_match";
import { words } from "games/duel/web/texts";
import { IconButton } from "games/duel/web/theme/fields";
import { useFirstFocus } from "games/duel/web/theme/use_first_focus";
import "./results.css";

function Score({ side, table }: { side: Side; table: Table }) {
  const members = table.round?.pieces.filter((piece) => piece.side === side && piece.isSorcerer) ?? [];
  return (
    <div class={`score ${side}`}>
      <b class="score-count">{roundsWonBy(side, table)}</b>
      <h2 class="side-name">
        {words[side]} <Crowns side={side} table={table} />
      </h2>
      <span class="score-life" title={words.life}>
        <Icon name="heart" /> {members.reduce((sum, { life }) => sum + life, 0)}
      </span>
      <ul>
        {members.map(({ id, figure, life }) => (
          <li key={id} class={life > 0 ? "" : "fallen"}>
            <Medallion figure={figure} side={side} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function headlineOf(isOver: boolean, winner: Side | null): string {
  if (isOver) return winner ? texts.matchWon(words[winner]) : texts.matchDrawn;
  return winner ? texts.roundWon(words[winner]) : texts.roundDrawn;
}

export function Verdict({ table }: { table: Table }) {
  const app = useApp();
  const isOver = table.phase === "match-over";
  const end = table.ends.at(-1);
  const winner = winnerAtVerdict(table);
  // A saved match is by now another tab's: the dialog warns that it would be replaced.
  const playAgain = () => (savedMatch.value ? app.open("settings") : app.begin(table.setup, table.bot));
  const goOn = () => (isOver ? playAgain() : app.play.nextRound());
  return (
    <div class="verdict">
      <BoardRoom />
      <section class={`panel gilt herald ${winner ?? ""}`}>
        <span class="crest">
          <Icon name={winner ? "crown" : "hourglass"} />
        </span>
        <h1>{headlineOf(isOver, winner)}</h1>
        {end && (
          <p>
            <span class="hint">{words.round(table.roundNumber)} · </span>
            {texts[end.victory === "elimination" && !end.winner ? "bothFell" : end.victory]}
          </p>
        )}
        {sides.map((side) => (
          <Score key={side} side={side} table={table} />
        ))}
        <div class="dialog-actions">
          <IconButton icon="log" label={hudTexts.log} onClick={() => app.open("log")} />
          <button type="button" class="button" onClick={app.leave}>
            {texts.title}
          </button>
          <button ref={useFirstFocus()} type="button" class="button primary" onClick={goOn}>
            {isOver ? texts.again : texts.nextRound}
          </button>
        </div>
      </section>
    </div>
  );
}
