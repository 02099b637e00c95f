import { Sketch } from "games/gardiens/web/map/sketch";
import { texts } from "games/gardiens/web/map/texts";
import type { Level } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";
import "./level_summary.css";

const pictures = import.meta.glob<string>("../pictures/levels/*.webp", { eager: true, import: "default" });

const pictureOf = (id: string) => pictures[`../pictures/levels/${id}.webp`];

/** A level has none until `npm run pictures` has seen it. */
export function Thumbnail({ id }: { id: string }) {
  const picture = pictureOf(id);
  return picture ? <img class="thumbnail" src={picture} alt="" loading="lazy" /> : null;
}

/** Its thumbnail, or else its plan. `id` is as in jeu.html?niveau= */
export function LevelPicture({ id, level }: { id: string; level: Level }) {
  return pictureOf(id) ? <Thumbnail id={id} /> : <Sketch level={level} />;
}

export function LevelFacts({ level }: { level: Level }) {
  return (
    <p class="level-facts">
      {level.waves !== null && (
        <span>
          <Icon name="sword" /> {texts[level.difficulty]}
        </span>
      )}
      <span>
        <Icon name="flag" /> {level.waves === null ? texts.endless : texts.waves(level.waves)}
      </span>
    </p>
  );
}
