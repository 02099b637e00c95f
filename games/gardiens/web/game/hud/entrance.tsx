import { pinnedAt } from "games/gardiens/web/game/parts";
import { usePlay } from "games/gardiens/web/game/state/play";
import type { Level, Point } from "games/gardiens/web/module/types";
import { options } from "games/gardiens/web/store/options";
import { Icon } from "games/gardiens/web/theme/icon";

const arrowCount = 3;
/** In cells. */
const arrowSpacing = 1;

/** The first points of the path inside the play area, evenly spaced. */
function firstSteps({ path, width, height }: Level, count: number): Point[] {
  const steps: Point[] = [];
  let along = 0;
  path.slice(1).forEach((to, index) => {
    const from = path[index] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; along < length && steps.length < count; along += arrowSpacing) {
      const x = from.x + ((to.x - from.x) * along) / length;
      const y = from.y + ((to.y - from.y) * along) / length;
      if (x > 0 && x < width && y > 0 && y < height) steps.push({ x, y });
    }
    along -= length;
  });
  return steps;
}

/** Before the first wave: where the monsters will come in, and which way they will walk. */
export function Entrance() {
  const { match, board, staging } = usePlay();
  const isFilmed = staging.era.value === "voxel" && options.value.camera === "cinema";
  if (match.phase.value !== "preparing" || match.wavesHeld.value > 0 || isFilmed) return null;
  // One more for the skull, and one for the last arrow to point at.
  const steps = firstSteps(match.level, arrowCount + 2).map((step) => board.toScreen(step));
  return (
    <div class="entrance">
      {steps.slice(0, -1).map((at, index) => {
        const next = steps[index + 1] ?? at;
        const turn = index === 0 ? 0 : Math.atan2(next.y - at.y, next.x - at.x);
        return (
          <span
            key={index}
            class="pinned"
            style={{ ...pinnedAt(at), "--turn": `${turn}rad`, "--rank": index }}
          >
            <Icon name={index === 0 ? "skull" : "right"} />
          </span>
        );
      })}
    </div>
  );
}
