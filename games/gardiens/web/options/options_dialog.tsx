import { texts } from "games/gardiens/web/options/texts";
import { optionChoices, options } from "games/gardiens/web/store/options";
import { progress } from "games/gardiens/web/store/progress";
import { savedGames } from "games/gardiens/web/store/saved_game";
import { useState } from "preact/hooks";
import { OptionsDialog } from "web/options/options_dialog";
import { ChoiceRow, SwitchRow } from "web/options/rows";
import { optionTexts } from "web/options/texts";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import "./options.css";

function EraseProgress() {
  const [step, setStep] = useState<"offered" | "asked" | "done">("offered");
  const cancel = () => setStep("offered");
  const erase = () => {
    progress.clear();
    savedGames.clear();
    setStep("done");
  };
  return (
    <div class="option">
      <span aria-live="polite">{step === "done" ? texts.erased : texts.won}</span>
      <div class="option-control">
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

function Game() {
  const { speed, cards, camera, sharing } = options.value;
  return (
    <>
      <ChoiceRow
        label={texts.speed}
        value={speed}
        choices={optionChoices.speed}
        show={(each) => `×${each}`}
        onChange={(chosen) => options.change({ speed: chosen })}
      />
      <ChoiceRow
        label={texts.cards}
        value={cards}
        choices={optionChoices.cards}
        show={(each) => texts[each]}
        onChange={(chosen) => options.change({ cards: chosen })}
      />
      <ChoiceRow
        label={texts.camera}
        value={camera}
        choices={optionChoices.camera}
        show={(each) => texts[each]}
        onChange={(chosen) => options.change({ camera: chosen })}
      />
      <SwitchRow
        label={texts.sharing}
        value={sharing === "on"}
        onChange={(isOn) => options.change({ sharing: isOn ? "on" : "off" })}
      />
    </>
  );
}

function Progress() {
  return (
    <>
      <ChoiceRow
        label={texts.levels}
        value={options.value.levels}
        choices={optionChoices.levels}
        show={(each) => texts[each]}
        onChange={(levels) => options.change({ levels })}
      />
      <EraseProgress />
    </>
  );
}

export function GardiensOptions({ place, onClose }: { place: "map" | "game"; onClose(): void }) {
  const sections = [{ title: optionTexts.game, rows: <Game /> }];
  if (place === "map") sections.push({ title: texts.progress, rows: <Progress /> });
  return <OptionsDialog without={["ambience"]} sections={sections} onClose={onClose} />;
}
