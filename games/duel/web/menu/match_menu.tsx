import { useApp } from "games/duel/web/app";
import { texts } from "games/duel/web/menu/texts";
import { words } from "games/duel/web/texts";
import { heldSlot } from "web/saves/slot";
import { Dialog } from "web/ui/dialog";
import { HomeLink } from "web/ui/home_link";

export function MatchMenu({ onClose }: { onClose(): void }) {
  const app = useApp();
  return (
    <Dialog title={texts.paused} class="match-menu" onClose={onClose}>
      <button type="button" class="button primary" onClick={onClose}>
        {texts.goOn}
      </button>
      <button type="button" class="button" onClick={() => app.open("help")}>
        {words.help}
      </button>
      <button type="button" class="button" onClick={() => app.open("options")}>
        {words.options}
      </button>
      <button type="button" class="button" onClick={app.leave}>
        {texts.leave}
      </button>
      <HomeLink />
      {heldSlot.value?.isKept && <p class="hint">{texts.kept}</p>}
    </Dialog>
  );
}
