import { useApp } from "games/camping/web/app";
import { dialogTexts } from "games/camping/web/dialogs/texts";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";

/** Only one game is kept, so a new one costs the saved one. */
export function StartOverDialog({ onClose }: { onClose(): void }) {
  const app = useApp();
  const start = () => {
    onClose();
    app.startOver();
  };
  return (
    <Dialog
      title={dialogTexts.startOver}
      onClose={onClose}
      actions={
        <>
          <button type="button" class="button" autofocus onClick={onClose}>
            {commonTexts.cancel}
          </button>
          <button type="button" class="button danger" onClick={start}>
            {dialogTexts.strikeCamp}
          </button>
        </>
      }
    >
      <p class="rules-goal">{dialogTexts.startOverWarning}</p>
    </Dialog>
  );
}
