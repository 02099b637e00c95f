import { type ChoiceRow, type Place, type Row, sectionsFor } from "games/gardiens/web/options/sections";
import { optionTexts as texts } from "games/gardiens/web/options/texts";
import { MuteOption, VolumeSlider } from "games/gardiens/web/sound/controls";
import { progress } from "games/gardiens/web/store/progress";
import { savedGames } from "games/gardiens/web/store/saved_game";
import { useId, useState } from "preact/hooks";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import "./options.css";

function Choices({ label, choices }: ChoiceRow) {
  const id = useId();
  return (
    <div class="option" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="option-choices">
        {choices.map((choice, index) => (
          <label key={index} class="button">
            <input type="radio" name={id} checked={choice.chosen} onChange={choice.choose} />
            {choice.label}
          </label>
        ))}
      </div>
    </div>
  );
}

function EraseProgress({ label }: { label: string }) {
  const [step, setStep] = useState<"offered" | "asked" | "done">("offered");
  const cancel = () => setStep("offered");
  const erase = () => {
    progress.clear();
    savedGames.clear();
    setStep("done");
  };
  return (
    <div class="option">
      <span aria-live="polite">{step === "done" ? texts.erased : label}</span>
      <div class="option-choices">
        <button type="button" class="button danger" onClick={() => setStep("asked")}>
          {texts.erase}
        </button>
      </div>
      {step === "asked" && (
        <Dialog
          title={texts.eraseTitle}
          class="erase-dialog"
          onClose={cancel}
          actions={
            <>
              <button type="button" class="button" onClick={cancel}>
                {commonTexts.cancel}
              </button>
              <button type="button" class="button danger" onClick={erase}>
                {texts.eraseConfirm}
              </button>
            </>
          }
        >
          <p>{texts.eraseWarning}</p>
        </Dialog>
      )}
    </div>
  );
}

function Option({ row }: { row: Row }) {
  if (row.kind === "choice") return <Choices {...row} />;
  if (row.kind === "volume") return <VolumeSlider name={row.name} />;
  return row.kind === "mute" ? <MuteOption /> : <EraseProgress label={row.label} />;
}

/** Each choice applies and is kept at once. */
export function OptionsDialog({ place, onClose }: { place: Place; onClose: () => void }) {
  return (
    <Dialog title={texts.title} class="options" onClose={onClose}>
      {sectionsFor(place).map(({ title, rows }, sectionIndex) => (
        <section key={sectionIndex}>
          <h3>{title}</h3>
          {rows.map((row, index) => (
            <Option key={index} row={row} />
          ))}
        </section>
      ))}
    </Dialog>
  );
}
