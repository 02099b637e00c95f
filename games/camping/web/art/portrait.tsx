import { Drawn } from "games/camping/web/art/drawn";
import { bust, expression, frame, type Mood, type Who } from "games/camping/web/art/kit/moods";
import { sideColours } from "games/camping/web/art/kit/plots";
import { useId, useMemo } from "preact/hooks";

export type { Mood, Who };

/** A round medallion in a square, which hats and sparks overflow a little. */
export function Portrait({ who, mood }: { who: Who; mood: Mood }) {
  const clip = useId();
  return useMemo(
    () => (
      <svg class={`art art-portrait art-${who}`} viewBox="0 0 100 100" aria-hidden="true">
        <clipPath id={clip}>
          <circle cx="50" cy="52" r="44" />
        </clipPath>
        <g clip-path={`url(#${clip})`}>
          <Drawn drawing={bust(who)} />
        </g>
        <Drawn drawing={frame(sideColours[who === "player" ? "blue" : "red"])} />
        <Drawn key={mood} class="art-react" drawing={expression(who, mood)} />
      </svg>
    ),
    [who, mood, clip],
  );
}
