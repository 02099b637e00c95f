// The volume sliders and the mute button, for the options and the sound room.
import { muteKey, toggleMute } from "games/gardiens/web/sound/settings";
import { soundTexts as texts } from "games/gardiens/web/sound/texts";
import { options, setOption, volumeStep } from "games/gardiens/web/store/options";
import { Icon } from "games/gardiens/web/theme/icon";
import { useId } from "preact/hooks";
import "./controls.css";

export function VolumeSlider({ name }: { name: "music" | "effects" }) {
  const id = useId();
  const { [name]: percent, muted } = options.value;
  return (
    <div class="option">
      <label for={id}>{texts[name]}</label>
      <div class="volume" data-muted={muted} style={{ "--volume": `${percent}%` }}>
        <input
          id={id}
          type="range"
          step={volumeStep}
          value={percent}
          aria-valuetext={texts.percent(percent)}
          onInput={({ currentTarget }) => setOption(name, currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{texts.percent(percent)}</span>
      </div>
    </div>
  );
}

export function MuteIcon() {
  return <Icon name={options.value.muted ? "mute" : "sound"} />;
}

export function MuteButton() {
  return (
    <button
      type="button"
      class="button"
      aria-pressed={options.value.muted}
      aria-keyshortcuts={muteKey}
      onClick={toggleMute}
    >
      <MuteIcon /> {texts.mute}
    </button>
  );
}

export function MuteOption() {
  return (
    <div class="option">
      <span>{texts.everything}</span>
      <div class="option-choices">
        <MuteButton />
      </div>
    </div>
  );
}
