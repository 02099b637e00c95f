// The guided first duel: what to do and why, beside the real interface.
import { type App, useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import type { Table } from "games/duel/web/module/types";
import { BoardRoom } from "games/duel/web/scene/board_room";
import { Medallion } from "games/duel/web/scene/portrait";
import { words } from "games/duel/web/texts";
import { useFirstFocus } from "games/duel/web/theme/use_first_focus";
import { Beacon } from "games/duel/web/tutorial/beacon";
import { gestureFor } from "games/duel/web/tutorial/gesture";
import { headings, speeches, texts } from "games/duel/web/tutorial/texts";
import type { Moment } from "games/duel/web/tutorial/tutor";
import { useRef } from "preact/hooks";
import "./guide.css";

const teacher = "chronomancer";

export function beginGuidedDuel(app: App): void {
  app.tutor.begin();
  app.enter("lesson");
}

function stepOf(moment: Moment): string | null {
  if (moment.kind === "task") return moment.line.step;
  if (moment.kind === "remark") return moment.step;
  return moment.kind === "welcome" ? "welcome" : null;
}

function GoOn({ table }: { table: Table }) {
  const { tutor } = useApp();
  return (
    <button ref={useFirstFocus()} type="button" class="button primary" onClick={() => tutor.goOn(table)}>
      {texts.goOn}
    </button>
  );
}

export function Guide({ table }: { table: Table }) {
  const { tutor, grimoire, duel } = useApp();
  const moment = tutor.momentOf(table);
  // While the show plays, the last words stay.
  const spoken = useRef("welcome");
  spoken.current = stepOf(moment) ?? spoken.current;
  const { round, command } = table;
  const gesture =
    moment.kind === "task" && round && command
      ? gestureFor(moment.line.task, round, command, grimoire)
      : null;
  return (
    <>
      <aside class={`panel guide rubis ${moment.kind}`} aria-label={texts.guide} data-step={spoken.current}>
        <header>
          <Medallion figure={teacher} side="rubis" />
          <h2>{headings[spoken.current]}</h2>
        </header>
        <div class="guide-words" aria-live="polite">
          <p>{speeches[spoken.current]?.(duel.call("ruleNumbers", {}))}</p>
          {gesture && (
            <p class="gesture">
              <Icon name="right" /> {gesture.words}
            </p>
          )}
        </div>
        {(moment.kind === "welcome" || moment.kind === "remark") && (
          <GoOn key={spoken.current} table={table} />
        )}
        <progress aria-label={texts.progress} value={table.moves} max={tutor.length} />
      </aside>
      {gesture && <Beacon key={String(gesture.place)} place={gesture.place} />}
    </>
  );
}

/** In place of the verdict. */
export function Graduation() {
  const app = useApp();
  const { turns, roundsToWin } = app.grimoire.content;
  const leaveFor = (dialog: "settings" | "help") => () => {
    app.leave();
    app.open(dialog);
  };
  return (
    <div class="verdict">
      <BoardRoom />
      <section class="panel gilt herald graduation rubis">
        <span class="crest">
          <Icon name="crown" />
        </span>
        <h1>{texts.won}</h1>
        <p>{texts.farewell(turns, roundsToWin)}</p>
        <div class="dialog-actions">
          <button type="button" class="button" onClick={leaveFor("help")}>
            {words.help}
          </button>
          <button ref={useFirstFocus()} type="button" class="button primary" onClick={leaveFor("settings")}>
            {texts.realDuel}
          </button>
        </div>
      </section>
    </div>
  );
}
