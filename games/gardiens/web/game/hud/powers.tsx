// The castle's powers and the hero's, each with a bubble that says what to do, or why not.
import { shortcuts } from "games/gardiens/web/game/input/keys";
import { Emblem, Face, Gauge, Key } from "games/gardiens/web/game/parts";
import type { PowerName } from "games/gardiens/web/game/state/controls";
import { usePlay } from "games/gardiens/web/game/state/play";
import {
  aimTexts,
  heroTexts,
  powerEffects,
  powerNames,
  shortPowerNames,
} from "games/gardiens/web/game/texts/powers";
import { wordRefusal } from "games/gardiens/web/game/texts/refusals";
import type { Hero, Power } from "games/gardiens/web/module/types";
import { heroId } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";
import type { ComponentChildren } from "preact";
import { isCompact, isTouch } from "web/device";
import { commonTexts } from "web/texts";
import "./powers.css";

function Bubble({ name, power }: { name: PowerName; power: Power }) {
  const { controls } = usePlay();
  const aiming = controls.aiming.value;
  if (aiming === name) {
    return (
      <div class="bubble" role="status" data-faded={isTouch.value && controls.target.value !== null}>
        <p>{aimTexts[aiming](isTouch.value)}</p>
        <button type="button" class="button stone" onClick={() => controls.cancel()}>
          {commonTexts.cancel}
        </button>
      </div>
    );
  }
  const { lockedUntil } = power;
  const refusal = lockedUntil
    ? ({ code: "hero-level-too-low", amount: lockedUntil } as const)
    : power.refusal;
  if (controls.refusedPower.latest !== name || !refusal) return null;
  return (
    <div class="bubble" role="status">
      <p>
        <b>{wordRefusal(refusal)}</b> {lockedUntil && powerEffects[name]}
      </p>
    </div>
  );
}

interface PowerButtonProps {
  name: PowerName;
  power: Power;
  /** Replaces its name under the picture. */
  caption?: string | undefined;
  badge?: string;
  children: ComponentChildren;
}

function PowerButton({ name, power, caption, badge, children }: PowerButtonProps) {
  const { controls } = usePlay();
  const { refusal, charge, lockedUntil } = power;
  const wait = refusal?.code === "recharging" ? `${refusal.amount}\u00a0s` : undefined;
  const words = lockedUntil ? heroTexts.level(lockedUntil) : (wait ?? caption ?? shortPowerNames[name]);
  return (
    <div class={`power power-${name}`} data-locked={lockedUntil !== null}>
      <button
        type="button"
        class={`button has-tip ${controls.refusedPower.latest === name ? "refused" : ""}`}
        aria-keyshortcuts={shortcuts[name]}
        aria-pressed={controls.aiming.value === name}
        data-ready={!refusal}
        style={{ "--charge": charge }}
        onClick={() => controls.use(name)}
      >
        {lockedUntil ? <Icon name="lock" /> : children}
        {words !== powerNames[name] && <span class="visually-hidden">{powerNames[name]}</span>}
        <span class="power-caption">{words}</span>
        {badge && <span class="power-badge">{badge}</span>}
        {!lockedUntil && <Key name={shortcuts[name]} />}
        <span class="tip" aria-hidden="true">
          <b>{powerNames[name]}</b> {powerEffects[name]}
        </span>
      </button>
      <Bubble name={name} power={power} />
    </div>
  );
}

function HeroButtons({ hero }: { hero: Hero }) {
  return (
    <>
      <PowerButton
        name="walk"
        power={hero.walk}
        caption={hero.life > 0 ? undefined : heroTexts.out}
        badge={heroTexts.level(hero.level)}
      >
        <Face id={heroId} size={72} scale={isCompact.value ? 1.5 : 2} />
        <Gauge class="gauge-life" share={hero.life} label={heroTexts.life} />
        <Gauge class="gauge-experience" share={hero.experience} label={heroTexts.experience} />
      </PowerButton>
      <PowerButton name="shockwave" power={hero.shockwave}>
        <Emblem name="onde" size={36} />
      </PowerButton>
      <PowerButton name="leap" power={hero.leap}>
        <Emblem name="bond" size={36} />
      </PowerButton>
    </>
  );
}

export function Powers() {
  const { match } = usePlay();
  const powers = match.powers.value;
  const hero = match.hero.value;
  if (!powers && !hero) return null;
  return (
    <section class="powers">
      {powers && (
        <>
          <PowerButton
            name="meteor"
            power={powers.meteor}
            badge={`${powers.meteorsLeft}/${powers.meteorsPerWave}`}
          >
            <Emblem name="meteore" size={36} />
          </PowerButton>
          <PowerButton name="frost" power={powers.frost}>
            <Emblem name="froid" size={36} />
          </PowerButton>
        </>
      )}
      {hero && <HeroButtons hero={hero} />}
    </section>
  );
}
