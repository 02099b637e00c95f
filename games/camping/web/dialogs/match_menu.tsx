import { useApp } from "games/camping/web/app";
import { texts } from "games/camping/web/texts";
import { Icon } from "games/camping/web/theme/icon";
import { optionTexts } from "web/options/texts";
import { Dialog } from "web/ui/dialog";
import { HomeLink } from "web/ui/home_link";

export function MatchMenu({ onClose }: { onClose(): void }) {
  const app = useApp();
  const showTitle = () => {
    onClose();
    app.showTitle();
  };
  return (
    <Dialog title={texts.menu} class="match-menu" onClose={onClose}>
      <button type="button" class="button primary" onClick={onClose}>
        {texts.goOn}
      </button>
      <button type="button" class="button" onClick={() => app.open("options")}>
        <Icon name="options" /> {optionTexts.options}
      </button>
      <button type="button" class="button" onClick={showTitle}>
        <Icon name="tent" /> {texts.reception}
      </button>
      <HomeLink />
    </Dialog>
  );
}
