import { usePlay } from "games/gardiens/web/game/state/play";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";

export function ConfirmRestart({ onCancel }: { onCancel(): void }) {
  const play = usePlay();
  return (
    <Dialog
      class="confirm-card"
      title={texts.restartTitle}
      onClose={onCancel}
      actions={
        <>
          <button type="button" class="button" onClick={onCancel}>
            {commonTexts.cancel}
          </button>
          <button type="button" class="button danger" onClick={() => play.restart()}>
            {texts.restart}
          </button>
        </>
      }
    >
      <p class="story">{texts.restartWarning}</p>
    </Dialog>
  );
}
