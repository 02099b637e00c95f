// The pages that are not levels, at the foot of the map.
import { texts } from "games/gardiens/web/map/texts";
import { soundTexts } from "games/gardiens/web/sound/texts";
import { Icon } from "games/gardiens/web/theme/icon";

export function Annexes() {
  return (
    <nav class="annexes" aria-label={texts.annexes}>
      <a class="button stone" href="personnages.html">
        <Icon name="book" /> {texts.gallery}
      </a>
      <a class="button stone" href="sons.html">
        <Icon name="note" /> {soundTexts.room}
      </a>
      <a class="button stone" href="revoir.html">
        <Icon name="camera" /> {texts.replays}
      </a>
    </nav>
  );
}
