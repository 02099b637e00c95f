// The line over the hand: what to do next, why not, or what is being shown.
import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import type { RoundProps } from "games/duel/web/hud/hud";
import { Line } from "games/duel/web/hud/log";
import { texts } from "games/duel/web/hud/texts";
import type { Command, Step } from "games/duel/web/module/types";
import { words } from "games/duel/web/texts";
import { useEffect, useRef } from "preact/hooks";
import { inLanguage } from "web/language";
import "./prompt.css";

function Thresholds({ options }: Extract<Step, { kind: "threshold" }>) {
  const { play } = useApp();
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => group.current?.querySelector("button")?.focus(), []);
  return (
    <fieldset ref={group} class="thresholds" aria-label={texts.chooseThreshold}>
      {options.map(({ threshold, discards, refusal }) => (
        <button
          key={threshold}
          type="button"
          class="button"
          aria-disabled={refusal !== null}
          onClick={() => play.setThreshold(threshold)}
        >
          <Icon name="die" />
          {threshold}+ <small>{texts.discards(discards)}</small>
        </button>
      ))}
    </fieldset>
  );
}

function instructionOf({ tool, step }: Command, points: number): string {
  if (step.kind === "threshold") return texts.chooseThreshold;
  if (step.kind === "discard") return texts.chooseDiscards(step.left);
  if (step.kind === "none") return points > 0 ? texts.chooseTool : texts.nothingLeft;
  if (tool?.kind === "walk") return texts.chooseGoal;
  if (tool?.kind === "disarm") return texts.chooseTrap;
  if (tool?.kind === "gamble") return texts.chooseGamble;
  return step.count > 1 ? texts.chooseNthTarget(step.index + 1, step.count) : texts.chooseTarget;
}

/** The other side's last card, with what it does: there is no hand to read it in. */
function Caption({ table, round }: RoundProps) {
  const { play, grimoire } = useApp();
  if (round.active === table.viewer) return null;
  const last = play.log.value.filter(({ kind }) => kind === "cast" || kind === "turn").at(-1);
  if (last?.kind === "cast" && last.side !== table.viewer) {
    return (
      <span>
        <Line entry={last} />
        {last.card && <span class="hint"> {inLanguage(grimoire.card(last.card).keyPhrase)}</span>}
      </span>
    );
  }
  return (
    <>{table.phase === "think" ? texts.thinking(words[round.active]) : words.turnOf(words[round.active])}</>
  );
}

export function Prompt({ table, round }: RoundProps) {
  const { play, grimoire } = useApp();
  const { command, phase } = table;
  const complaint = play.complaint.value;
  const isPlaying = command && phase === "play";
  const say = () => {
    if (complaint) return grimoire.refusal(complaint.refusal);
    if (isPlaying) return instructionOf(command, round.camps[round.active].points);
    return <Caption table={table} round={round} />;
  };
  const isIdle = isPlaying && !command.tool && !complaint;
  return (
    <div class={`prompt ${isIdle ? "idle" : ""}`}>
      <p class={`plate ${complaint ? "complaint" : ""}`} role="status">
        {say()}
      </p>
      {command?.step.kind === "threshold" && <Thresholds {...command.step} />}
      <div class="prompt-buttons">
        {isPlaying && command.tool && (
          <button type="button" class="button" onClick={() => play.stepBack()}>
            {texts.back}
          </button>
        )}
        {!isPlaying &&
          (["hurry", "skip"] as const).map((pace) => (
            <button key={pace} type="button" class="button pace" onClick={() => play[pace]()}>
              <Icon name={pace} />
              {texts[pace]}
            </button>
          ))}
      </div>
    </div>
  );
}
