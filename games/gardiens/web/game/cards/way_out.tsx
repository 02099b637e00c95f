import { MapLink } from "games/gardiens/web/game/cards/failures";
import { usePlay } from "games/gardiens/web/game/state/play";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { editorAddress } from "games/gardiens/web/store/own_level";
import { Icon } from "games/gardiens/web/theme/icon";

export function EditorLink({ short = false }: { short?: boolean }) {
  return (
    <a class="button" href={editorAddress(usePlay().match.request.id)} aria-label={texts.editor}>
      <Icon name="pencil" />
      {short ? texts.editorShort : texts.editor}
    </a>
  );
}

/** Back to where the game came from. */
export function WayOut({ short = false }: { short?: boolean }) {
  return usePlay().match.isTrial ? <EditorLink short={short} /> : <MapLink short={short} />;
}
