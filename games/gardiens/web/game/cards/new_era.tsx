// The reward for ending a world: a first sight of the next one, in its own style.
import { usePlay } from "games/gardiens/web/game/state/play";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { Thumbnail } from "games/gardiens/web/map/level_summary";
import { inLanguage } from "web/language";
import "./new_era.css";

export function NewEra() {
  const { gardiens, place } = usePlay().match;
  const world = place?.endsWorld && gardiens.call("campaign", { won: [] }).worlds[place.world];
  if (!world) return null;
  const [first] = world.levels;
  return (
    <section class="new-era" data-era={world.era}>
      {first && <Thumbnail id={first.id} />}
      <div>
        <p>{texts.newEra}</p>
        <h3 class="display">{inLanguage(world.name)}</h3>
        <p>{inLanguage(world.period)}</p>
      </div>
    </section>
  );
}
