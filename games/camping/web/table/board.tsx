import { Pitch } from "games/camping/web/art/pitch";
import type { Pitch as PitchState } from "games/camping/web/module/types";
import type { Grip } from "games/camping/web/table/grip";
import { describePitch } from "games/camping/web/table/narration";
import { TargetButton } from "games/camping/web/table/target_button";
import { tableTexts } from "games/camping/web/table/texts";

function Plot({ grip, index, pitch }: { grip: Grip; index: number; pitch: PitchState }) {
  const coming = grip.forecast.value
    .filter((event) => event.type === "pitch")
    .find((event) => event.pitch === index);
  const isRedsLast = grip.match.show.redsLastPlay.value?.target === index;
  return (
    <TargetButton
      grip={grip}
      target={index}
      class="plot"
      label={describePitch(index, pitch, grip.match)}
      forecast={coming && { owner: coming.owner, number: coming.strength }}
    >
      <Pitch index={index} side={pitch.owner ?? undefined} strength={pitch.strength} />
      {isRedsLast && <span class="last-mark" />}
    </TargetButton>
  );
}

export function Board({ grip }: { grip: Grip }) {
  const { rules, show } = grip.match;
  return (
    <section
      class="board"
      aria-label={tableTexts.board}
      style={{ "--columns": rules.columns, "--rows": rules.rows }}
    >
      <div class="plots">
        {show.shown.value.pitches.map((pitch, index) => (
          <Plot key={index} grip={grip} index={index} pitch={pitch} />
        ))}
      </div>
    </section>
  );
}
