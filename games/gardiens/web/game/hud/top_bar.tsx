import { computed } from "@preact/signals";
import { shortcuts } from "games/gardiens/web/game/input/keys";
import { Emblem } from "games/gardiens/web/game/parts";
import { usePlay } from "games/gardiens/web/game/state/play";
import { useSpectacle } from "games/gardiens/web/game/state/spectacle";
import { cardTexts } from "games/gardiens/web/game/texts/cards";
import { hudTexts as texts } from "games/gardiens/web/game/texts/hud";
import type { Ambiance } from "games/gardiens/web/module/types";
import { leaderboardOf } from "games/gardiens/web/online/leaderboard";
import { options } from "games/gardiens/web/store/options";
import { draftLevelId, editorAddress } from "games/gardiens/web/store/own_level";
import { styleNames } from "games/gardiens/web/theme/era";
import { Icon, type IconName } from "games/gardiens/web/theme/icon";
import type { ComponentChildren } from "preact";
import { isCompact } from "web/device";
import { formatNumber } from "web/language";
import { sharedOptions, toggleMute } from "web/options/options";
import { muteKey } from "web/options/sound_controls";
import { optionTexts } from "web/options/texts";
import "./top_bar.css";

export const ambianceIcons: Record<Ambiance, IconName> = {
  aube: "dawn",
  midi: "sun",
  doree: "sunset",
  nuit: "moon",
};

const counterName = computed(() => (isCompact.value ? "visually-hidden" : "counter-name"));

/** A new key replays its hop. */
export function Figure({ value }: { value: number }) {
  return (
    <b key={value} class="figure">
      {formatNumber(value)}
    </b>
  );
}

export function Gold() {
  return (
    <p class="plate counter gold-counter">
      <Icon name="coin" />
      <span class="visually-hidden">{texts.gold} </span>
      <Figure value={useSpectacle().match.gold.value} />
    </p>
  );
}

export function Wave() {
  const { match } = useSpectacle();
  return (
    <p class="plate counter wave-counter">
      <Icon name="flag" />
      <span class={counterName.value}>{texts.wave} </span>
      <span>
        <Figure value={match.wave.value} />
        {match.level.waves !== null && <span class="counter-total">/{match.level.waves}</span>}
      </span>
    </p>
  );
}

function BestScore({ arena }: { arena: string }) {
  const held = usePlay().match.wavesHeld.value;
  const best = leaderboardOf(arena).scores[0]?.waves ?? 0;
  return (
    <p class={`plate counter record-counter ${held > best ? "gold" : ""}`}>
      <Icon name="trophy" />
      <span class={counterName.value}>{texts.record} </span>
      <Figure value={Math.max(best, held)} />
    </p>
  );
}

function MonstersLeft() {
  const { match } = usePlay();
  if (match.phase.value !== "fighting") return null;
  return (
    <p class="plate stone counter monster-counter">
      <Icon name="skull" />
      <span class="visually-hidden">{texts.monstersLeft} </span>
      <Figure value={match.monstersLeft.value} />
    </p>
  );
}

/** In CSS pixels. */
export const blessingSize = 36;

export function Blessings() {
  const { match } = useSpectacle();
  const taken = match.blessings.value;
  if (taken.length === 0) return null;
  return (
    <ul class="blessings" aria-label={texts.blessings}>
      {[...new Set(taken)].map((id) => {
        const { name, effect, times } = match.blessingOf(id);
        return (
          <li key={id}>
            <button type="button" class="plate stone has-tip" aria-label={`${name} ×${times}. ${effect}`}>
              <Emblem name={id} size={blessingSize} />
              {times > 1 && <b class="outlined">×{times}</b>}
              <span class="tip">
                <b>{name}</b> {effect}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function TopBar() {
  const { arena } = usePlay().match;
  return (
    <header class="top-bar">
      <div class="counters">
        <Gold />
        <Wave />
        {arena && <BestScore arena={arena} />}
        <MonstersLeft />
      </div>
      <Blessings />
    </header>
  );
}

interface ToolProps {
  name: string;
  label: string;
  shortcut?: string;
  pressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Tool({ name, label, shortcut, pressed, onClick, children }: ToolProps) {
  return (
    <button
      type="button"
      class={`button square stone has-tip tool-${name}`}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      onClick={onClick}
    >
      {children}
      <span class="tip" aria-hidden="true">
        {label}
        {shortcut && ` (${shortcut})`}
      </span>
    </button>
  );
}

/** How the game looks and sounds. */
export function SceneTools() {
  const spectacle = useSpectacle();
  const ambiance = spectacle.match.ambiance.value;
  const { camera } = options.value;
  const { muted } = sharedOptions.value;
  const { staging } = spectacle;
  const era = staging.era.value;
  return (
    <>
      {era === "voxel" && (
        <Tool
          name="camera"
          label={texts.camera(texts[camera])}
          shortcut={shortcuts.camera}
          pressed={camera === "cinema"}
          onClick={() => staging.nextCamera()}
        >
          <Icon name="camera" />
        </Tool>
      )}
      <Tool
        name="style"
        label={texts.style(styleNames[era])}
        shortcut={shortcuts.style}
        onClick={() => staging.nextStyle()}
      >
        <Icon name="palette" />
      </Tool>
      <Tool name="ambiance" label={texts.ambiance(texts[ambiance])} onClick={() => spectacle.nextAmbiance()}>
        <Icon name={ambianceIcons[ambiance]} />
      </Tool>
      <Tool name="mute" label={optionTexts.mute} shortcut={muteKey} pressed={muted} onClick={toggleMute}>
        <Icon name={muted ? "mute" : "sound"} />
      </Tool>
    </>
  );
}

export function Tools() {
  const play = usePlay();
  const { speed } = options.value;
  return (
    <div class="tools">
      {play.match.isTrial && (
        <Tool
          name="editor"
          label={cardTexts.editor}
          onClick={() => location.assign(editorAddress(draftLevelId))}
        >
          <Icon name="pencil" />
        </Tool>
      )}
      <SceneTools />
      <Tool
        name="speed"
        label={texts.speed(speed)}
        shortcut={shortcuts.speed}
        onClick={() => play.nextSpeed()}
      >
        <b key={speed} class="figure" data-speed={speed}>
          ×{speed}
        </b>
      </Tool>
      <Tool
        name="pause"
        label={texts.pause}
        shortcut={shortcuts.pause}
        pressed={play.screen.value === "paused"}
        onClick={() => play.togglePause()}
      >
        <Icon name="pause" />
      </Tool>
      <Tool name="menu" label={texts.menu} onClick={() => play.show("menu")}>
        <Icon name="menu" />
      </Tool>
    </div>
  );
}
