// The pages that are not levels, at the foot of the map.
import { texts } from "games/gardiens/web/map/texts";
import { soundTexts } from "games/gardiens/web/sound/texts";
import { Icon } from "games/gardiens/web/theme/icon";

const workshops = ["equilibrage", "lumieres", "textures", "modeles", "son"] as const;

export function Annexes() {
  return (
    <nav class="annexes" aria-label={texts.annexes}>
      <a class="button stone" href="editeur.html">
        <Icon name="pencil" /> {texts.editor}
      </a>
      <a class="button stone" href="personnages.html">
        <Icon name="book" /> {texts.gallery}
      </a>
      <a class="button stone" href="sons.html">
        <Icon name="note" /> {soundTexts.room}
      </a>
      <a class="button stone" href="revoir.html">
        <Icon name="camera" /> {texts.replays}
      </a>
      <p class="workshops plate stone">
        <span>
          <Icon name="gear" /> {texts.workshops}
        </span>
        {workshops.map((name) => (
          <a key={name} href={`${name}.html`}>
            {texts[name]}
          </a>
        ))}
      </p>
    </nav>
  );
}
