// The strip of a style's textures, and the chosen one before and after.
import type { Era } from "games/gardiens/web/module/types";
import { Measures } from "games/gardiens/web/workshop/frame/measures";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { versions } from "games/gardiens/web/workshop/frame/workbook";
import { compared } from "games/gardiens/web/workshop/scene/figures";
import { Copy } from "games/gardiens/web/workshop/scene/scene_view";
import { families, textureName } from "games/gardiens/web/workshop/textures/families";
import {
  grainMeasures,
  pathOf,
  roadMeasure,
  type Studies,
} from "games/gardiens/web/workshop/textures/studies";
import { texts } from "games/gardiens/web/workshop/textures/texts";
import { inLanguage } from "web/language";

interface SwatchProps {
  studies: Studies;
  era: Era;
  texture: string;
}

export function Strip({ studies, era, texture, onChoose }: SwatchProps & { onChoose(id: string): void }) {
  const buttonOf = (id: string) => {
    const name = inLanguage(textureName(id));
    const isChanged = studies.book.isChanged(pathOf(era), [id]);
    return (
      <button
        key={id}
        type="button"
        class="strip-texture"
        title={name}
        aria-label={isChanged ? `${name}, ${frameTexts.changed}` : name}
        aria-pressed={id === texture}
        data-changed={isChanged}
        onClick={() => onChoose(id)}
      >
        <Copy picture={studies.of("after", era, id)?.close} />
      </button>
    );
  };
  return (
    <section class="strip" aria-label={texts.textures} data-era={era}>
      {families.map(({ name, members }) => {
        const ids = Object.keys(members).filter((id) => studies.facts.names[era].includes(id));
        return (
          ids.length > 0 && (
            <fieldset key={inLanguage(name)}>
              <legend class="aside">{inLanguage(name)}</legend>
              {ids.map(buttonOf)}
            </fieldset>
          )
        );
      })}
    </section>
  );
}

export function CloseUps({ studies, era, texture }: SwatchProps) {
  return (
    <div class="pairs" data-era={era}>
      {(["close", "wide"] as const).flatMap((part) =>
        versions.map((version) => (
          <figure key={part + version}>
            <Copy picture={studies.of(version, era, texture)?.[part]} />
            <figcaption>{frameTexts[version]}</figcaption>
          </figure>
        )),
      )}
    </div>
  );
}

export function GrainMeasures({ studies, era, texture }: SwatchProps) {
  const [before, after] = versions.map((version) => {
    const grain = studies.of(version, era, texture);
    const road = studies.roadOf(version, era);
    return grain && road && [...grainMeasures(grain, studies.facts), roadMeasure(road, studies.facts)];
  });
  const measures = before && after ? compared({ before, after }, (all) => all) : [];
  return <Measures measures={measures} isBusy={studies.job.isBusy.value} />;
}
