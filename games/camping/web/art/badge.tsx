import { Drawn } from "games/camping/web/art/drawn";
import { badge, type Side } from "games/camping/web/art/kit/plots";

/** A number inside a drawing: on a disc for blue, on a star for red. It jumps when it changes. */
export function Badge({ x, y, side, number }: { x: number; y: number; side: Side; number: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g key={number} class="art-pop">
        <Drawn drawing={badge(side)} />
        <text class="art-number" y={number < 10 ? 9.5 : 7.5} font-size={number < 10 ? 28 : 22}>
          {number}
        </text>
      </g>
    </g>
  );
}
