// Between waves: the launch button, what is coming, and what the defence lacks.
import { Face, Key } from "games/gardiens/web/game/parts";
import { usePlay } from "games/gardiens/web/game/state/play";
import { hasMet } from "games/gardiens/web/game/state/tutorial";
import { holeTexts, shortHoleTexts, hudTexts as texts } from "games/gardiens/web/game/texts/hud";
import { traitNames, wordTrait } from "games/gardiens/web/game/texts/monsters";
import type { Forecast } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";
import { isCompact } from "web/device";
import { inLanguage } from "web/language";
import "./wave_bar.css";

/** With more kinds of monster than this, the bar keeps to a word each. */
const roomyKinds = 3;

function Coming({ monster, count, strength, isTerse }: Forecast["monsters"][number] & { isTerse: boolean }) {
  const { match } = usePlay();
  const { id, traits } = monster;
  const words = traits.map((trait) => traitNames[trait]);
  const sentences = traits.map((trait) => wordTrait(match, monster, trait));
  if (strength > 1) words.push(texts.stronger(strength));
  return (
    <li>
      <button type="button" class="coming has-tip">
        <Face id={id} size={44} scale={isCompact.value ? 1.5 : 2} />
        <span class="visually-hidden">{match.nameOf(id)}</span>
        <span class="coming-count">×{count}</span>
        <span class="coming-traits">{isTerse ? words[0] : words.join(", ")}</span>
        {!hasMet(id) && <span class="coming-new">{texts.new}</span>}
        <span class="tip">
          <b>{match.nameOf(id)}</b> {sentences.join(" ") || inLanguage(match.profileOf(id)?.role ?? "")}
          {strength > 1 && ` (${texts.stronger(strength)})`}
        </span>
      </button>
    </li>
  );
}

function Alerts({ holes, idleGold, isTerse }: Forecast & { isTerse: boolean }) {
  const { match } = usePlay();
  const newcomer = match.newcomer.value;
  const wordIdle = idleGold?.isUpgrade && !newcomer ? texts.idleUpgrade : texts.idleBuild;
  return (
    <ul class="alerts" aria-live="polite">
      {holes.map((hole) => (
        <li key={hole} class={`alert alert-${hole}`}>
          <Icon name="warning" />
          {(isTerse ? shortHoleTexts : holeTexts)[hole]}
        </li>
      ))}
      {idleGold && !holes.includes("nobody-attacks") && (
        <li key="idle" class="alert">
          <Icon name="coin" />
          {isTerse
            ? texts.idleShort
            : wordIdle(match.gold.value, match.nameOf(newcomer ?? idleGold.guardian))}
        </li>
      )}
    </ul>
  );
}

function Preview() {
  const forecast = usePlay().match.forecast.value;
  if (!forecast) return null;
  const isTerse = isCompact.value || forecast.monsters.length > roomyKinds;
  return (
    <>
      <ul class="plate forecast" aria-label={texts.nextWave}>
        {forecast.monsters.map((coming) => (
          <Coming key={coming.monster.id} {...coming} isTerse={isTerse} />
        ))}
      </ul>
      <Alerts {...forecast} isTerse={isTerse} />
    </>
  );
}

export function WaveBar() {
  const { match, controls, tutorial } = usePlay();
  const isTaught = tutorial.teaching.value?.lesson === "lancer";
  return (
    <section class="wave-bar" data-away={match.phase.value !== "preparing"}>
      <button
        type="button"
        class={`button primary launch ${isTaught ? "beckoning" : ""}`}
        aria-label={isCompact.value ? texts.launch : undefined}
        aria-keyshortcuts="Space"
        onClick={() => controls.launchWave()}
      >
        <Icon name="play" />
        {isCompact.value ? texts.launchShort : texts.launch}
        <Key name={texts.space} />
        {isTaught && <Icon name="pointer" class="arrow" />}
      </button>
      <Preview />
    </section>
  );
}
