import { Badge } from "games/camping/web/art/badge";
import { Drawn } from "games/camping/web/art/drawn";
import { belongings, plot, type Side } from "games/camping/web/art/kit/plots";
import { useMemo } from "preact/hooks";

/** Square. `index` only varies the tents and ornaments. A pitch without a side is free. */
export function Pitch({ index, side, strength }: { index: number; side?: Side; strength: number }) {
  return useMemo(
    () => (
      <svg class="art art-pitch" viewBox="0 0 100 100" aria-hidden="true">
        <Drawn key={side} class="art-fade" drawing={plot(index, side)} />
        {side &&
          belongings(index, side, strength).map(({ key, drawing }) => (
            <Drawn key={key} class="art-pop" drawing={drawing} />
          ))}
        {side && <Badge x={80} y={80} side={side} number={strength} />}
      </svg>
    ),
    [index, side, strength],
  );
}
