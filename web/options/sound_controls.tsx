// The volumes, and the three ways to mute: a switch, a button and a key.
import { ariaShortcut, hasModifier, isTyping } from "web/keys";
import { sharedOptions, toggleMute, type VolumeName } from "web/options/options";
import { SliderRow, SwitchRow } from "web/options/rows";
import { optionTexts as texts } from "web/options/texts";
import { Mark } from "web/ui/mark";

export const muteKey = "M";

/** It works over dialogs too. `isTaken` spares a key to which the player has given another job. */
export function listenToMuteKey(isTaken: (event: KeyboardEvent) => boolean = () => false): void {
  addEventListener("keydown", (event) => {
    const isSpared = event.repeat || event.defaultPrevented || hasModifier(event) || isTyping(event);
    // A form filled in by the browser sends events with no key.
    if (event.key?.toUpperCase() === muteKey && !isSpared && !isTaken(event)) toggleMute();
  });
}

export function VolumeRow({ name, onRelease }: { name: VolumeName; onRelease?(): void }) {
  return (
    <SliderRow
      label={texts[name]}
      value={sharedOptions.value[name]}
      isIdle={sharedOptions.value.muted}
      onChange={(volume) => sharedOptions.change({ [name]: volume })}
      onRelease={() => onRelease?.()}
    />
  );
}

export function MuteRow({ shortcut = muteKey }: { shortcut?: string | undefined }) {
  const { muted } = sharedOptions.value;
  return <SwitchRow label={texts.mute} value={muted} shortcut={shortcut} onChange={toggleMute} />;
}

/** `shape` is the theme's class for a button that shows only a sign. */
export function MuteButton({ shape, shortcut = muteKey }: { shape: string; shortcut?: string }) {
  const { muted } = sharedOptions.value;
  return (
    <button
      type="button"
      class={`button ${shape}`}
      aria-label={texts.mute}
      title={`${texts.mute} (${shortcut})`}
      aria-keyshortcuts={ariaShortcut(shortcut)}
      aria-pressed={muted}
      onClick={toggleMute}
    >
      <Mark name={muted ? "silence" : "sound"} />
    </button>
  );
}
