import { Annexes } from "games/gardiens/web/map/annexes";
import { paintCloud, paintRoad, paintSky, paintSoil } from "games/gardiens/web/map/art/scenery";
import type { Atlas } from "games/gardiens/web/map/atlas";
import { LevelFileOpener } from "games/gardiens/web/map/level_file";
import { Masthead } from "games/gardiens/web/map/masthead";
import { Painting } from "games/gardiens/web/map/painting";
import { Parade } from "games/gardiens/web/map/parade";
import { Arena, ExtraLevel, KeptLevels, OwnLevel } from "games/gardiens/web/map/side_levels";
import { texts } from "games/gardiens/web/map/texts";
import { WorldColumn } from "games/gardiens/web/map/world_column";
import { options } from "games/gardiens/web/store/options";
import { progress } from "games/gardiens/web/store/progress";
import { EraContext } from "games/gardiens/web/theme/era";
import { StorageNotice } from "web/ui/storage_notice";
import { UpdateNotice } from "web/ui/update_notice";
import "./map_page.css";
import "./underground.css";

const cloudSeeds = [1, 2, 3, 4, 5];

export function MapPage({ atlas }: { atlas: Atlas }) {
  const { gardiens } = atlas;
  const { worlds, arenas, extras, ownLevels } = gardiens.call("campaign", { won: progress.value.won });
  const levelOf = (id: string) => atlas.levels.get(id)?.value ?? null;
  return (
    <main class="map">
      <div class="overground">
        <Painting class="backdrop sky" paint={paintSky} />
        <div class="clouds">
          {cloudSeeds.map((seed) => (
            <Painting key={seed} class="cloud" paint={(width, height) => paintCloud(seed, width, height)} />
          ))}
        </div>
        <Masthead hasChallenge={arenas.length > 0} />
        <nav class="worlds" aria-label={texts.eras}>
          {worlds.map((world, index) => (
            <EraContext.Provider key={index} value={world.era}>
              <WorldColumn atlas={atlas} world={world} number={index + 1} />
            </EraContext.Provider>
          ))}
        </nav>
        <div class="road">
          <Painting class="backdrop" paint={paintRoad} />
          <Parade studio={atlas.studio} worlds={worlds} />
        </div>
      </div>
      <div id="defi" class="underground">
        <Painting class="backdrop" paint={paintSoil} />
        {arenas.map((id) => (
          <Arena key={id} id={id} level={levelOf(id)} />
        ))}
        {options.value.levels === "all" &&
          extras.map((id) => <ExtraLevel key={id} id={id} level={levelOf(id)} />)}
        <LevelFileOpener gardiens={gardiens}>
          {ownLevels.map((id) => (
            <OwnLevel key={id} id={id} level={levelOf(id)} />
          ))}
          <KeptLevels gardiens={gardiens} />
        </LevelFileOpener>
        <Annexes />
      </div>
      <UpdateNotice />
      <StorageNotice />
    </main>
  );
}
