import { useApp } from "games/camping/web/app";
import { CardsDialog } from "games/camping/web/cards/cards_dialog";
import { MatchMenu } from "games/camping/web/dialogs/match_menu";
import { RulesDialog } from "games/camping/web/dialogs/rules_dialog";
import { StartOverDialog } from "games/camping/web/dialogs/start_over_dialog";
import { dialogTexts } from "games/camping/web/dialogs/texts";
import { OptionsDialog } from "web/options/options_dialog";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";

/** Whichever is open. */
export function Dialogs() {
  const { dialog, sound } = useApp();
  const open = dialog.value;
  const close = () => {
    dialog.value = null;
  };
  switch (open?.name) {
    case undefined:
      return null;
    case "rules":
      return <RulesDialog onClose={close} />;
    case "options":
      return (
        <OptionsDialog without={["quality"]} playSample={() => sound.play("glass:poured")} onClose={close} />
      );
    case "menu":
      return <MatchMenu onClose={close} />;
    case "cards":
      return <CardsDialog onClose={close} />;
    case "startOver":
      return <StartOverDialog onClose={close} />;
    case "cannotStart":
    case "cannotResume":
      return (
        <Dialog title={dialogTexts[open.name]} onClose={close}>
          <p>{dialogTexts[`${open.name}Help`]}</p>
          <ProblemList report={open.report} />
        </Dialog>
      );
  }
}
