import { Badge } from "games/camping/web/art/badge";
import { Drawn } from "games/camping/web/art/drawn";
import { glassColour } from "games/camping/web/art/kit/gear";
import {
  at,
  box,
  cream,
  dot,
  groundShadow,
  halftone,
  moving,
  oval,
  panel,
  pastis,
  tube,
  white,
  yellow,
} from "games/camping/web/art/kit/pen";
import { type Side, sideColours } from "games/camping/web/art/kit/plots";
import { sparkle } from "games/camping/web/art/kit/scenery";
import { useId } from "preact/hooks";
import { all, flat, line, times } from "web/drawing/svg";

const bowl = "M12 24H78C78 70 70 100 64 116H26C20 100 12 70 12 24Z";
const fullHeight = 84;

const behind = (side: Side) =>
  all(
    groundShadow(45, 143, 34),
    panel("M26 114H64Q60 128 72 138q2 6-8 6H26q-10 0-8-6 12-10 8-24Z", glassColour),
    panel(bowl, glassColour),
    tube("M40 108 60 14 78 5", 4, white),
    line("M43 94l2-9M47 75l2-9M51 56l2-9M55 38l2-9M59 19l1-5 4-2M72 8l5-2.5", 4, sideColours[side]),
  );

/** As it lies in a full glass. */
const drink = all(
  flat("M0 32H90v90H0Z", `${pastis}ee`),
  halftone("M52 32H90v90H30Q56 90 52 32Z", yellow),
  moving(
    "bob",
    at([31, 39, 1, 14], box(-9, -9, 18, 18, white, 4)),
    at([57, 42, 1, -18], box(-7, -7, 14, 14, white, 3)),
  ),
  line("M0 32H90", 2.4, "#e8a21c"),
  moving(
    "rise",
    times(5, (n) => dot(28 + n * 8, 66 + ((n * 23) % 44), 1.4 + (n % 2), cream)),
  ),
);

/** One for each level, and a longer one at half. */
const graduations = (full: number) =>
  times(full - 1, (below) => {
    const share = (below + 1) / full;
    return line(`M${59.75 + 12.5 * share} ${116 - share * fullHeight}h${share === 0.5 ? -12 : -5}`, 1.3);
  });

const inFront = all(line("M20 36q1 34 9 62", 3.4, "#ffffffc0"), line(bowl, 3), oval(45, 23, 34, 3.4, white));

const fizz = moving(
  "twinkle",
  at([6, 14, 1.6], sparkle),
  at([86, 44, 1.3], sparkle),
  at([34, 7, 1.1], sparkle),
  at([7, 86, 1.2], sparkle),
);

/** 3:5. `level` goes from 0 to `full`. */
export function Glass({ level, full, side }: { level: number; full: number; side: Side }) {
  const clip = useId();
  const isFull = level >= full;
  // An empty glass has no ice either.
  const sunk = level > 0 ? (1 - level / full) * fullHeight : 100;
  return (
    <svg class={`art art-glass${isFull ? " art-full" : ""}`} viewBox="0 0 90 150" aria-hidden="true">
      <clipPath id={clip}>
        <path d={bowl} />
      </clipPath>
      <Drawn drawing={behind(side)} />
      <g clip-path={`url(#${clip})`}>
        <g class="art-drink" style={{ transform: `translateY(${sunk}px)` }}>
          <Drawn drawing={drink} />
        </g>
      </g>
      <Drawn drawing={all(graduations(full), inFront, isFull ? fizz : "")} />
      <Badge x={45} y={130} side={side} number={level} />
    </svg>
  );
}
