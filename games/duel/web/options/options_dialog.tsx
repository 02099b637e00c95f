import { Icon } from "games/duel/web/art/icon";
import { controlNames } from "games/duel/web/help/texts";
import { styles } from "games/duel/web/module/types";
import { texts } from "games/duel/web/options/texts";
import { options, skies, speeds } from "games/duel/web/store/options";
import { formatNumber } from "web/language";
import { OptionsDialog } from "web/options/options_dialog";
import { ChoiceRow, SliderRow } from "web/options/rows";
import { optionTexts } from "web/options/texts";
import "./options.css";

type Sky = keyof typeof skies;

const skyIcons = { clear: "myrtille", rain: "rain", fog: "fog", storm: "wind" } as const;
const dials = ["rain", "fog", "wind", "gusts", "heading"] as const;

function Game() {
  return (
    <>
      <div class="wide-option">
        <ChoiceRow
          label={texts.style}
          value={options.value.style}
          choices={styles}
          show={(style) => texts[style]}
          onChange={(style) => options.change({ style })}
        />
      </div>
      <ChoiceRow
        label={texts.speed}
        value={options.value.speed}
        choices={speeds}
        show={(speed) => `× ${formatNumber(speed)}`}
        onChange={(speed) => options.change({ speed })}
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
      <div class="wide-option">
        <ChoiceRow<Sky | undefined>
          label={texts.sky}
          value={current}
          choices={names}
          show={(sky) => sky && [<Icon key="icon" name={skyIcons[sky]} />, texts[sky]]}
          onChange={(sky) => sky && options.change(skies[sky])}
        />
      </div>
      {dials.map((name) => (
        <SliderRow
          key={name}
          label={texts[name]}
          value={options.value[name]}
          onChange={(value) => options.change({ [name]: value })}
        />
      ))}
    </>
  );
}

export function DuelOptions({ onClose }: { onClose(): void }) {
  const sections = [
    { title: optionTexts.game, rows: <Game /> },
    { title: texts.weather, rows: <Weather /> },
  ];
  return <OptionsDialog sections={sections} muteShortcut={controlNames.mute} onClose={onClose} />;
}
