// What the options dialog shows. A new option is a line of store/options.ts and a row here.
import { optionTexts as texts } from "games/gardiens/web/options/texts";
import { soundTexts } from "games/gardiens/web/sound/texts";
import {
  type OptionName,
  type Options,
  optionChoices,
  options,
  setOption,
} from "games/gardiens/web/store/options";
import { language, languageNames, languages, setLanguage } from "web/language";
import { commonTexts } from "web/texts";

export type Place = "map" | "game";

export interface ChoiceRow {
  kind: "choice";
  label: string;
  choices: { label: string; chosen: boolean; choose(): void }[];
}

export type Row =
  | ChoiceRow
  | { kind: "volume"; name: "music" | "effects" }
  | { kind: "mute" }
  | { kind: "erase-progress"; label: string };

interface Section {
  title: string;
  onlyOn?: Place;
  rows: Row[];
}

const choicesOf: { [Name in OptionName]: readonly Options[Name][] } = optionChoices;

function optionRow<Name extends Exclude<OptionName, "music" | "effects" | "muted">>(
  name: Name,
  labels: Record<Options[Name], string>,
): ChoiceRow {
  const values = choicesOf[name];
  return {
    kind: "choice",
    label: texts[name],
    choices: values.map((value) => ({
      label: labels[value],
      chosen: options.value[name] === value,
      choose: () => setOption(name, value),
    })),
  };
}

function languageRow(): ChoiceRow {
  return {
    kind: "choice",
    label: commonTexts.language,
    choices: languages.map((code) => ({
      label: languageNames[code],
      chosen: language.value === code,
      choose: () => setLanguage(code),
    })),
  };
}

export function sectionsFor(place: Place): Section[] {
  const sections: Section[] = [
    {
      title: soundTexts.sound,
      rows: [{ kind: "volume", name: "music" }, { kind: "volume", name: "effects" }, { kind: "mute" }],
    },
    {
      title: texts.game,
      rows: [
        optionRow("speed", { 1: "×1", 2: "×2", 3: "×3" }),
        optionRow("cards", { always: texts.always, "first-time": texts.firstTime }),
        optionRow("sharing", { on: texts.yes, off: texts.no }),
      ],
    },
    {
      title: texts.display,
      rows: [
        optionRow("quality", { full: texts.full, economy: texts.economy }),
        optionRow("camera", { game: texts.gameView, cinema: texts.cinema }),
        optionRow("interface", { normal: texts.normal, large: texts.large }),
        languageRow(),
      ],
    },
    {
      title: texts.progress,
      onlyOn: "map",
      rows: [
        optionRow("levels", { earned: texts.earned, all: texts.all }),
        { kind: "erase-progress", label: texts.won },
      ],
    },
  ];
  return sections.filter(({ onlyOn = place }) => onlyOn === place);
}
