// The levels that are not on an island.
import { LevelFacts, LevelPicture } from "games/gardiens/web/map/level_summary";
import { texts } from "games/gardiens/web/map/texts";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Level } from "games/gardiens/web/module/types";
import { Leaders } from "games/gardiens/web/online/leaders";
import { fileOf, keptLevels } from "games/gardiens/web/store/kept_levels";
import { editorAddress, keptLevelId, levelAddress } from "games/gardiens/web/store/own_level";
import { Icon } from "games/gardiens/web/theme/icon";
import { inLanguage } from "web/language";

interface SideLevelProps {
  id: string;
  /** Null when its file is broken: the game page then lists why. */
  level: Level | null;
}

interface PresentationProps extends SideLevelProps {
  invitation: string;
  isEditable?: boolean;
}

function Presentation({ id, level, invitation, isEditable }: PresentationProps) {
  return (
    <div class="presentation">
      {level && <LevelPicture id={id} level={level} />}
      <div>
        <h3 class="display">{level ? inLanguage(level.name) : id}</h3>
        <p>{level ? inLanguage(level.description) : texts.brokenLevel}</p>
        {level && <LevelFacts level={level} />}
        <div class="presentation-actions">
          <a class="button primary" href={levelAddress(id)}>
            <Icon name="play" /> {invitation}
          </a>
          {isEditable && (
            <a class="button" href={editorAddress(id)}>
              <Icon name="pencil" /> {texts.edit}
            </a>
          )}
        </div>
      </div>
    </div>
  );
}

export function Arena({ id, level }: SideLevelProps) {
  return (
    <section class="den den-arena panel" aria-label={texts.challenge}>
      <h2 class="den-title plate danger">
        <Icon name="skull" /> {texts.challenge}
      </h2>
      <Presentation id={id} level={level} invitation={texts.enterArena} />
      <div class="den-scores well">
        <h3>
          <Icon name="trophy" /> {texts.bestScores}
        </h3>
        <Leaders arena={id} />
      </div>
    </section>
  );
}

export function ExtraLevel({ id, level }: SideLevelProps) {
  return (
    <section class="den panel" aria-label={texts.extra}>
      <h2 class="den-title plate stone">
        <Icon name="flag" /> {texts.extra}
      </h2>
      <Presentation id={id} level={level} invitation={texts.play} />
    </section>
  );
}

export function OwnLevel(props: SideLevelProps) {
  return <Presentation {...props} invitation={texts.play} isEditable />;
}

export function KeptLevels({ gardiens }: { gardiens: Gardiens }) {
  return keptLevels.value.map((kept) => {
    const { name, bytes } = fileOf(kept);
    return (
      <OwnLevel key={kept.id} id={keptLevelId(kept.id)} level={gardiens.checkLevel(name, bytes).value} />
    );
  });
}
