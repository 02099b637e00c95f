import { pinnedAt } from "games/gardiens/web/game/parts";
import { usePlay } from "games/gardiens/web/game/state/play";
import { lessonTexts } from "games/gardiens/web/game/texts/hud";
import type { Point } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";
import { isTouch } from "web/device";

/** Points down at what stands `height` cells tall on the ground. */
function Arrow({ at, height }: { at: Point; height: number }) {
  return (
    <span class="pinned" style={pinnedAt(usePlay().board.toScreen(at, height))}>
      <Icon name="pointer" class="arrow" />
    </span>
  );
}

function HeroLesson() {
  const { tutorial, controls } = usePlay();
  const at = tutorial.idleHero.value;
  if (!at || controls.isBusy) return null;
  return (
    <>
      <p class="panel lesson" role="status">
        {lessonTexts.hero(isTouch.value)}
      </p>
      <Arrow at={at} height={1.6} />
    </>
  );
}

/** The tutorial's sentence and arrow. The launch button carries its own arrow. */
export function Lesson() {
  const { tutorial, controls, isRunning, match } = usePlay();
  const monsterAt = tutorial.card.value?.at;
  if (monsterAt) return <Arrow at={monsterAt} height={1} />;

  const teaching = tutorial.teaching.value;
  if (!isRunning.value || !match.hasSettled.value) return null;
  if (!teaching) return <HeroLesson />;
  const { lesson, pedestal } = teaching;
  const selected = controls.selected.value;
  const isOpen = selected && (selected.guardian === null) === (lesson === "poser");
  const hasGuardian = match.pedestals.value.some(({ guardian }) => guardian);
  const closedStep = lesson === "poser" && hasGuardian ? "poserMore" : lesson;
  const step = lesson !== "lancer" && isOpen ? (`${lesson}Open` as const) : closedStep;
  return (
    <>
      <p key={step} class="panel lesson" role="status">
        {lessonTexts[step](isTouch.value)}
      </p>
      {pedestal && !selected && <Arrow at={pedestal.at} height={pedestal.guardian ? 1.9 : 1.15} />}
    </>
  );
}
