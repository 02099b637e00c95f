// A camper's side of the table: portrait, speech bubble and glass.
import { Glass } from "games/camping/web/art/glass";
import { type Mood, Portrait } from "games/camping/web/art/portrait";
import { SpecialPicture } from "games/camping/web/art/scenes";
import type { Camper, View } from "games/camping/web/module/types";
import type { Grip } from "games/camping/web/table/grip";
import { nameOf } from "games/camping/web/table/narration";
import { TargetButton } from "games/camping/web/table/target_button";
import { tableTexts } from "games/camping/web/table/texts";
import { texts } from "games/camping/web/texts";
import { useMemo } from "preact/hooks";
import { inLanguage } from "web/language";

interface CornerProps {
  grip: Grip;
  camper: Camper;
}

function moodOf(camper: Camper, view: View, passing: Mood | null, isTipsy: boolean): Mood {
  const { turnsToSkip } = view.campers[camper];
  if (view.outcome) return view.outcome.winner === camper ? "won" : "lost";
  if (turnsToSkip > 0) return "headache";
  if (passing) return passing;
  if (isTipsy) return "tipsy";
  return camper === "red" && view.toMove === "red" ? "thinking" : "calm";
}

/** Where cards are too small for their text, the person's camper reads out the one held. */
export function Bubble({ grip, camper }: CornerProps) {
  const { show, deck } = grip.match;
  const speech = show.cast[camper].speech.value;
  const slot = camper === "blue" ? grip.slot.value : null;
  const held = slot === null ? undefined : show.shown.value.hand[slot];
  return (
    <div class={`speech speech-${camper}`}>
      {held && (
        <p key={held.card} class="bubble plate reading" aria-hidden="true">
          {inLanguage(deck.at(held.card).text)}
        </p>
      )}
      {speech && (
        <p key={speech} class="bubble plate">
          {inLanguage(speech)}
        </p>
      )}
    </div>
  );
}

export function Corner({ grip, camper }: CornerProps) {
  const { match } = grip;
  const view = match.show.shown.value;
  const { character, mood: passing } = match.show.cast[camper];
  const { glass, special, turnsToSkip } = view.campers[camper];
  const name = nameOf(camper, match);
  const mood = moodOf(camper, view, passing.value, match.isTipsy(camper));
  const stamp = useMemo(() => <SpecialPicture special={special} />, [special]);
  const coming = grip.forecast.value
    .filter((event) => event.type === "glass")
    .find((event) => event.camper === camper);
  return (
    <section
      class={`corner corner-${camper} ${view.toMove === camper ? "is-to-move" : ""}`}
      aria-label={name}
    >
      <div class="medallion" data-place={`portrait-${camper}`}>
        <Portrait who={character} mood={mood} />
        {turnsToSkip > 0 && <span class="nap">{tableTexts.naps(turnsToSkip)}</span>}
      </div>
      <h2 class="name-tag">{name}</h2>
      <TargetButton
        grip={grip}
        target={camper === "blue" ? "own-glass" : "enemy-glass"}
        class="tumbler"
        label={tableTexts.glass(name, glass, match.rules.fullGlass)}
        forecast={coming && { owner: camper, number: coming.level }}
      >
        <Glass level={glass} full={match.rules.fullGlass} side={camper} />
        <span class="glass-size">/{match.rules.fullGlass}</span>
      </TargetButton>
      <button
        type="button"
        class="special-button"
        aria-expanded={grip.asked.value === camper}
        onClick={() => grip.askAbout(camper)}
      >
        <span class={`special-tag plate ${match.isTipsy(camper) ? "is-close" : ""}`}>
          <span class="special-stamp">{stamp}</span>
          {texts[special]}
        </span>
      </button>
    </section>
  );
}
