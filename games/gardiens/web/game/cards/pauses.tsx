import { MapLink } from "games/gardiens/web/game/cards/failures";
import { usePlay } from "games/gardiens/web/game/state/play";
import { useSpectacle } from "games/gardiens/web/game/state/spectacle";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { hudTexts } from "games/gardiens/web/game/texts/hud";
import { Icon } from "games/gardiens/web/theme/icon";
import { Message } from "web/ui/status";

/** The board stays in full view, to think over. */
export function PauseSign() {
  const play = usePlay();
  return (
    <div class="pause-sign" role="status">
      <p class="outlined">{hudTexts.pause}</p>
      <button type="button" class="button primary" onClick={() => play.show("playing")}>
        <Icon name="play" />
        {texts.resume}
      </button>
    </div>
  );
}

/** What shows while the board cannot. */
export function Interruption() {
  if (useSpectacle().board.isLost.value) {
    const reload = (
      <button type="button" class="button" onClick={() => location.reload()}>
        {texts.reload}
      </button>
    );
    return (
      <Message title={texts.pictureLost} actions={reload}>
        <p>{texts.pictureLostHelp}</p>
      </Message>
    );
  }
  return (
    <div class="status turn-phone" role="alert">
      <Icon name="phone" />
      <h1 class="display">{texts.turnPhone}</h1>
      <p>{texts.turnPhoneHelp}</p>
      <MapLink />
    </div>
  );
}
