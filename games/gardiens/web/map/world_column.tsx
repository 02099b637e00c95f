import { paintIsland, trailAt } from "games/gardiens/web/map/art/island";
import type { Atlas } from "games/gardiens/web/map/atlas";
import { LevelFacts, LevelPicture } from "games/gardiens/web/map/level_summary";
import { Medal } from "games/gardiens/web/map/medal";
import { Painting } from "games/gardiens/web/map/painting";
import { texts } from "games/gardiens/web/map/texts";
import type { Era, Level, Point, Standing, World } from "games/gardiens/web/module/types";
import cartoonIsland from "games/gardiens/web/pictures/island_cartoon.webp";
import voxelIsland from "games/gardiens/web/pictures/island_voxel.webp";
import { options } from "games/gardiens/web/store/options";
import { levelAddress } from "games/gardiens/web/store/own_level";
import { Icon } from "games/gardiens/web/theme/icon";
import { useId } from "preact/hooks";
import { inLanguage } from "web/language";
import "./world_column.css";
import "./later_worlds.css";

interface StopProps {
  id: string;
  /** Null when its file is broken: the game page then lists why. */
  level: Level | null;
  standing: Standing;
  number: number;
  /** On its island, from 0 to 1. */
  at: Point;
}

function Stop({ id, level, standing, number, at: { x, y } }: StopProps) {
  const cardId = useId();
  const shown = standing === "locked" && options.value.levels === "all" ? "open" : standing;
  const name = level ? inLanguage(level.name) : id;
  const face = (
    <>
      <Medal standing={shown} number={number} />
      <span class="stop-name">{name}</span>
      {shown === standing && (
        <span class={standing === "open" ? "your-turn" : "visually-hidden"}>{texts[standing]}</span>
      )}
    </>
  );
  return (
    <li
      class="stop"
      data-standing={shown}
      data-side={x < 0.5 ? "left" : "right"}
      style={{ "--x": x, "--y": y }}
    >
      {shown === "locked" ? (
        <button type="button" class="stop-link" aria-disabled="true" aria-describedby={cardId}>
          {face}
        </button>
      ) : (
        <a class="stop-link" href={levelAddress(id)} aria-describedby={cardId}>
          {face}
        </a>
      )}
      <div id={cardId} class="stop-card panel" role="tooltip">
        {level && <LevelPicture id={id} level={level} />}
        <p>{level ? inLanguage(level.description) : texts.brokenLevel}</p>
        {level && <LevelFacts level={level} />}
        {shown === "locked" && <p class="stop-hint">{texts.howToOpen}</p>}
      </div>
    </li>
  );
}

const islandPictures = { cartoon: cartoonIsland, voxel: voxelIsland };
/** The trail of those pictures has that many stops, so a longer world goes on to another island. */
const picturedStops = 4;

function Island({ era, stops }: { era: Era; stops: number }) {
  if (era !== "pixel") return <img class="island-picture" src={islandPictures[era]} alt="" />;
  return <Painting class="backdrop" paint={(width, height) => paintIsland(stops, width, height)} />;
}

export function WorldColumn({ atlas, world, number }: { atlas: Atlas; world: World; number: number }) {
  const titleId = useId();
  const { length } = world.levels;
  const stops = world.era === "pixel" ? length : picturedStops;
  const firsts = Array.from({ length: Math.ceil(length / stops) }, (_, island) => island * stops);
  const won = world.levels.filter(({ standing }) => standing === "won").length;
  return (
    <section class="world" data-era={world.era} aria-labelledby={titleId}>
      <header class="world-banner plate era">
        <h2 id={titleId} class="outlined">
          {inLanguage(world.name)}
        </h2>
        <p>
          {texts.world(number)} · {inLanguage(world.period)}
        </p>
        <span class="world-score" role="img" aria-label={texts.worldScore(won, length)}>
          <Icon name="star" />
          {won}/{length}
        </span>
      </header>
      {firsts.map((first) => (
        <div key={first} class="island" style={{ "--stops": stops }}>
          <Island era={world.era} stops={stops} />
          <ol start={first + 1}>
            {world.levels.slice(first, first + stops).map(({ id, standing }, index) => (
              <Stop
                key={id}
                {...{ id, standing }}
                number={first + index + 1}
                at={trailAt(index, stops)}
                level={atlas.levels.get(id)?.value ?? null}
              />
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
