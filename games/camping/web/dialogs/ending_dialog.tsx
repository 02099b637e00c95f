import { useApp } from "games/camping/web/app";
import { Portrait } from "games/camping/web/art/portrait";
import { Postcard } from "games/camping/web/art/scenes";
import { dialogTexts } from "games/camping/web/dialogs/texts";
import type { Outcome, View } from "games/camping/web/module/types";
import { type Opponent, opponents, options } from "games/camping/web/store/options";
import { camperNames, texts } from "games/camping/web/texts";
import { Dialog } from "web/ui/dialog";

interface EndingProps {
  outcome: Outcome;
  view: View;
  opponent: Opponent;
}

const endings = { blue: "victory", red: "defeat", nobody: "draw" } as const;

/** A postcard home. */
export function EndingDialog({ outcome, view, opponent }: EndingProps) {
  const app = useApp();
  const ending = endings[outcome.winner ?? "nobody"];
  const { blue, red } = view.campers;
  const tougher = ending === "victory" ? opponents[opponents.indexOf(opponent) + 1] : undefined;
  const playAgainst = (next: Opponent) => () => {
    options.change({ opponent: next });
    app.start();
  };
  return (
    <Dialog
      title={dialogTexts[ending]}
      class={`ending ending-${ending}`}
      actions={
        <>
          <button type="button" class="button" onClick={() => app.showTitle()}>
            {texts.reception}
          </button>
          <button type="button" class={`button ${tougher ? "" : "primary"}`} onClick={playAgainst(opponent)}>
            {dialogTexts.again}
          </button>
          {tougher && (
            <button type="button" class="button primary" onClick={playAgainst(tougher)}>
              {dialogTexts.challenge(camperNames[tougher])}
            </button>
          )}
        </>
      }
    >
      <div class="ending-picture">
        <Postcard outcome={ending === "victory" ? "victory" : "defeat"} opponent={opponent} />
      </div>
      {/* It takes the focus, or the Enter that follows a last move would throw the postcard away. */}
      <div class="ending-note" tabIndex={-1} autofocus>
        <span class="ending-stamp">
          <Portrait who={opponent} mood={ending === "victory" ? "lost" : "won"} />
        </span>
        <p>{dialogTexts[`${ending}Note`](camperNames[opponent])}</p>
        <p class="ending-signature">{camperNames.player}</p>
        <p class="ending-score">
          {outcome.by === "closing" && dialogTexts.byClosing}{" "}
          {dialogTexts.score(blue.pitches, red.pitches, view.turn)}
        </p>
      </div>
    </Dialog>
  );
}
