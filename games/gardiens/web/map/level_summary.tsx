import { paintThumbnail } from "games/gardiens/web/map/art/thumbnail";
import { Painting } from "games/gardiens/web/map/painting";
import { texts } from "games/gardiens/web/map/texts";
import type { Level } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";

export function Thumbnail({ level }: { level: Level }) {
  return <Painting class="thumbnail" paint={(width, height) => paintThumbnail(level, width, height)} />;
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
