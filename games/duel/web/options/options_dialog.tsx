import { styles } from "games/duel/web/module/types";
import { texts } from "games/duel/web/options/texts";
import { chosenQuality, options, qualities, setOptions, skies, speeds } from "games/duel/web/store/options";
import { words } from "games/duel/web/texts";
import { Choice, type Option, Slider } from "games/duel/web/theme/fields";
import { useState } from "preact/hooks";
import { toggleFullScreen } from "web/device";
import { formatNumber, language, languageNames, languages, setLanguage } from "web/language";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import "./options.css";

type Sky = keyof typeof skies;
type Dial = "heading" | "wind" | "gusts" | "rain" | "fog" | "actions" | "music" | "ambience";

const skyIcons = { clear: "myrtille", rain: "rain", fog: "fog", storm: "wind" } as const;

function Dials({ names }: { names: Dial[] }) {
  return (
    <div class="dials">
      {names.map((name) => (
        <Slider
          key={name}
          label={texts[name]}
          value={options.value[name]}
          onChange={(value) => setOptions({ [name]: value })}
        />
      ))}
    </div>
  );
}

function Picture() {
  return (
    <>
      <Choice
        label={texts.style}
        value={options.value.style}
        options={styles.map((value) => ({ value, label: texts[value] }))}
        onChange={(style) => setOptions({ style })}
      />
      <Choice
        label={texts.quality}
        value={chosenQuality()}
        options={qualities.map((value) => ({ value, label: texts[value] }))}
        onChange={(quality) => setOptions({ quality })}
      />
      <Choice
        label={texts.speed}
        value={options.value.speed}
        options={speeds.map((value) => ({ value, label: `× ${formatNumber(value)}` }))}
        onChange={(speed) => setOptions({ speed })}
      />
    </>
  );
}

function Weather() {
  const names = Object.keys(skies) as Sky[];
  const { wind, gusts, rain, fog } = options.value;
  const current = names.find(
    (sky) => JSON.stringify(skies[sky]) === JSON.stringify({ wind, gusts, rain, fog }),
  );
  return (
    <>
      <Choice<Sky | undefined>
        label={texts.sky}
        value={current}
        options={names.map((value) => ({ value, label: texts[value], icon: skyIcons[value] }))}
        onChange={(sky) => sky && setOptions(skies[sky])}
      />
      <Dials names={["rain", "fog", "wind", "gusts", "heading"]} />
    </>
  );
}

function Sound() {
  return <Dials names={["actions", "music", "ambience"]} />;
}

function General() {
  return (
    <>
      <Choice
        label={commonTexts.language}
        value={language.value}
        options={languages.map((value): Option<typeof value> => ({ value, label: languageNames[value] }))}
        onChange={setLanguage}
      />
      <button type="button" class="button" onClick={toggleFullScreen}>
        {texts.fullScreen}
      </button>
    </>
  );
}

const tabs = { picture: Picture, weather: Weather, sound: Sound, general: General };

/** It keeps to one side, so that each change can be seen on the board. */
export function OptionsDialog({ onClose }: { onClose(): void }) {
  const [open, setOpen] = useState<keyof typeof tabs>("picture");
  const Tab = tabs[open];
  return (
    <Dialog title={words.options} class="options" onClose={onClose}>
      <div class="tabs">
        {(Object.keys(tabs) as (keyof typeof tabs)[]).map((tab) => (
          <button key={tab} type="button" aria-pressed={tab === open} onClick={() => setOpen(tab)}>
            {texts[tab]}
          </button>
        ))}
      </div>
      <Tab />
    </Dialog>
  );
}
