// Between waves: the launch button, what is coming, and what the defence lacks.
import { Face, Key } from "games/gardiens/web/game/parts";
import { isCompact } from "games/gardiens/web/game/state/device";
import { usePlay } from "games/gardiens/web/game/state/play";
import { hasMet } from "games/gardiens/web/game/state/tutorial";
import { holeTexts, shortHoleTexts, hudTexts as texts } from "games/gardiens/web/game/texts/hud";
import { traitNames, wordTrait } from "games/gardiens/web/game/texts/monsters";
import type { Forecast } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";
import { inLanguage } from "web/language";
import "./wave_bar.css";

function Coming({ monster, count, strength }: Forecast["monsters"][number]) {
  const { match } = usePlay();
  const { id, traits } = monster;
  const words = traits.map((trait) => traitNames[trait]);
  const sentences = traits.map((trait) => wordTrait(match, monster, trait));
  if (strength > 1) words.push(texts.stronger(strength));
  return (
    <li>
      <button type="button" class="coming has-tip">
        <Face id={id} size={44} />
        <span class="coming-count">×{count}</span>
        <span class="coming-traits">{words.join(", ")}</span>
        {!hasMet(id) && <span class="coming-new">{texts.new}</span>}
        <span class="tip">
          <b>{match.nameOf(id)}</b> {sentences.join(" ") || inLanguage(match.profileOf(id)?.role ?? "")}
          {strength > 1 && ` (${texts.stronger(strength)})`}
        </span>
      </button>
    </li>
  );
}

function Alerts({ holes, idleGold }: Forecast) {
  const { match } = usePlay();
  const wordIdle = idleGold?.isUpgrade ? texts.idleUpgrade : texts.idleBuild;
  return (
    <ul class="alerts" aria-live="polite">
      {holes.map((hole) => (
        <li key={hole} class={`alert alert-${hole}`}>
          <Icon name="warning" />
          {(isCompact.value ? shortHoleTexts : holeTexts)[hole]}
        </li>
      ))}
      {idleGold && !holes.includes("nobody-attacks") && (
        <li key="idle" class="alert">
          <Icon name="coin" />
          {isCompact.value ? texts.idleShort : wordIdle(match.gold.value, match.nameOf(idleGold.guardian))}
        </li>
      )}
    </ul>
  );
}

function Preview() {
  const forecast = usePlay().match.forecast.value;
  if (!forecast) return null;
  return (
    <>
      <ul class="plate forecast" aria-label={texts.nextWave} data-crowded={forecast.monsters.length > 4}>
        {forecast.monsters.map((coming) => (
          <Coming key={coming.monster.id} {...coming} />
        ))}
      </ul>
      <Alerts {...forecast} />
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
        aria-label={texts.launch}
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
