// Between two people's turns. The module gives nothing secret while it is down, so it need not be opaque.
import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import type { Table } from "games/duel/web/module/types";
import { texts } from "games/duel/web/results/texts";
import { BoardRoom } from "games/duel/web/scene/board_room";
import { words } from "games/duel/web/texts";
import { IconButton } from "games/duel/web/theme/fields";
import { useFirstFocus } from "games/duel/web/theme/use_first_focus";
import "./results.css";

export function Curtain({ table: { decider, roundNumber } }: { table: Table }) {
  const app = useApp();
  return (
    <div class={`curtain ${decider}`}>
      <BoardRoom />
      <i class="drape" />
      <i class="drape" />
      <section class="panel gilt herald">
        <span class="crest">
          <Icon name={decider} />
        </span>
        <p class="hint">{words.round(roundNumber)}</p>
        <h1>{words.turnOf(words[decider])}</h1>
        <p>{texts.pass}</p>
        <button
          ref={useFirstFocus()}
          type="button"
          class="button primary"
          onClick={() => app.play.liftCurtain()}
        >
          {texts.ready(words[decider])}
        </button>
      </section>
      <IconButton icon="home" label={words.menu} onClick={() => app.open("menu")} />
    </div>
  );
}
