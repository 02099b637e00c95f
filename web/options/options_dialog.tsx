// The same dialog on the shelf and in every game: sound, display, the game's own sections, then data.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isFullScreen, prefersReducedMotion, toggleFullScreen } from "web/device";
import { language, languageNames, languages, setLanguage } from "web/language";
import { isCounted } from "web/online/visits";
import { chosenQuality, isMotionReduced, qualities, sharedOptions, textSizes } from "web/options/options";
import { ChoiceRow, SwitchRow } from "web/options/rows";
import { MuteRow, VolumeRow } from "web/options/sound_controls";
import { optionTexts as texts } from "web/options/texts";
import { SavedData } from "web/saves/saved_data";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import "./options_dialog.css";

export interface Section {
  title: string;
  rows: ComponentChildren;
}

interface OptionsProps {
  /** The shared options that would do nothing in this game, and are not shown. */
  without?: ("ambience" | "quality")[];
  /** The game's own. */
  sections?: Section[];
  /** Where M has another job. */
  muteShortcut?: string;
  /** Lets the player hear the volume that they have just given to effects. */
  playSample?(): void;
  onClose(): void;
}

function Sound({ without, muteShortcut, playSample }: OptionsProps) {
  return (
    <>
      <VolumeRow name="music" />
      <VolumeRow name="effects" onRelease={() => playSample?.()} />
      {!without?.includes("ambience") && <VolumeRow name="ambience" />}
      <MuteRow shortcut={muteShortcut} />
    </>
  );
}

function Display({ without }: OptionsProps) {
  return (
    <>
      <ChoiceRow
        label={commonTexts.language}
        value={language.value}
        choices={languages}
        show={(code) => <span lang={code}>{languageNames[code]}</span>}
        onChange={setLanguage}
      />
      <ChoiceRow
        label={texts.textSize}
        value={sharedOptions.value.textSize}
        choices={textSizes}
        show={(size) => texts[size]}
        onChange={(textSize) => sharedOptions.change({ textSize })}
      />
      {!without?.includes("quality") && (
        <ChoiceRow
          label={texts.quality}
          value={chosenQuality.value}
          choices={qualities}
          show={(quality) => texts[quality]}
          onChange={(quality) => sharedOptions.change({ quality })}
        />
      )}
      <SwitchRow
        label={texts.lessMotion}
        value={isMotionReduced.value}
        isLocked={prefersReducedMotion.value}
        onChange={(lessMotion) => sharedOptions.change({ lessMotion })}
      />
      {document.fullscreenEnabled && (
        <SwitchRow label={texts.fullScreen} value={isFullScreen.value} onChange={toggleFullScreen} />
      )}
    </>
  );
}

function Data() {
  return (
    <>
      <SavedData />
      <SwitchRow label={texts.countVisits} value={isCounted.value} onChange={(is) => isCounted.set(is)} />
    </>
  );
}

export function OptionsDialog(props: OptionsProps) {
  const [shown, setShown] = useState(0);
  const sections: Section[] = [
    { title: texts.sound, rows: <Sound {...props} /> },
    { title: texts.display, rows: <Display {...props} /> },
    ...(props.sections ?? []),
    { title: texts.data, rows: <Data /> },
  ];
  return (
    <Dialog title={texts.options} class="options" onClose={props.onClose}>
      <div class="option-tabs">
        {sections.map(({ title }, index) => (
          <button key={index} type="button" aria-pressed={index === shown} onClick={() => setShown(index)}>
            {title}
          </button>
        ))}
      </div>
      <section key={shown} class="option-rows" aria-label={sections[shown]?.title}>
        {sections[shown]?.rows}
      </section>
    </Dialog>
  );
}
