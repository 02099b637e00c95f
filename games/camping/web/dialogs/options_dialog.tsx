import { useApp } from "games/camping/web/app";
import { dialogTexts } from "games/camping/web/dialogs/texts";
import { options, setOption } from "games/camping/web/store/options";
import { texts } from "games/camping/web/texts";
import { Choice } from "games/camping/web/theme/choice";
import { language, languageNames, languages, setLanguage } from "web/language";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";

function Volume({ name }: { name: "music" | "effects" | "ambience" }) {
  const { sound } = useApp();
  const percent = options.value[name];
  return (
    <label class="volume">
      {dialogTexts[name]}
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        style={{ "--filled": `${percent}%` }}
        onInput={({ currentTarget }) => setOption(name, currentTarget.valueAsNumber)}
        onChange={() => name === "effects" && sound.play("glass:poured")}
      />
      <b aria-hidden="true">{percent}</b>
    </label>
  );
}

export function OptionsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={texts.options} onClose={onClose}>
      <Choice
        legend={commonTexts.language}
        class="chips"
        values={languages}
        chosen={language.value}
        onChoose={setLanguage}
      >
        {(code) => <span lang={code}>{languageNames[code]}</span>}
      </Choice>
      <Volume name="music" />
      <Volume name="effects" />
      <Volume name="ambience" />
    </Dialog>
  );
}
