import type { Level } from "games/gardiens/web/module/types";
import "./sketch.css";

/** A small plan, for a level that has no picture. */
export function Sketch({ level: { width, height, path, ponds, pedestals, castle } }: { level: Level }) {
  return (
    <svg class="thumbnail sketch" viewBox={`-1 -1 ${width + 2} ${height + 2}`} aria-hidden="true">
      {ponds.map(({ at, radius }, index) => (
        <circle key={index} cx={at.x} cy={at.y} r={radius} fill="#58aee8" />
      ))}
      <polyline points={path.map(({ x, y }) => `${x},${y}`).join(" ")} fill="none" stroke="#ecd09a" />
      <g stroke="#2b2140" stroke-width=".18" fill="#e6e3f0">
        {pedestals.map(({ x, y }, index) => (
          <circle key={index} cx={x} cy={y} r=".5" />
        ))}
        <path
          d={`M${castle.x - 1.4} ${castle.y + 1.2}v-2.4h.7v.5h.35v-.5h.7v.5h.35v-.5h.7v2.4h-1v-.9h-.8v.9z`}
        />
      </g>
    </svg>
  );
}
