// How each thing looks on the plan. The unit is the cell.
import type { Point } from "games/gardiens/web/module/types";
import type { Thing } from "games/gardiens/web/workshop/editor/state/sheet";
import type { Survey } from "games/gardiens/web/workshop/module/plans/calls";
import type { ComponentChildren } from "preact";
import { formatNumber } from "web/language";

export const at = ({ x, y }: Point) => `translate(${x} ${y})`;
export const pointsOf = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** Browsers lay out badly a font smaller than a pixel, so it is scaled down instead. */
export function Label({
  x = 0,
  y = 0,
  kind = "",
  children,
}: Partial<Point> & { kind?: string; children: ComponentChildren }) {
  return (
    <text class={`plan-label ${kind}`} transform={`${at({ x, y })} scale(.03)`}>
      {children}
    </text>
  );
}

export function Ground({ width, height }: { width: number; height: number }) {
  const marks = (length: number) =>
    Array.from({ length: Math.floor(length / 4) + 1 }, (_, index) => index * 4);
  return (
    <>
      <pattern id="cells" width="2" height="2" patternUnits="userSpaceOnUse">
        <rect class="grass" width="2" height="2" />
        <path class="grass-check" d="M0 0h1v2h1V1H0z" />
      </pattern>
      <rect class="play-area" width={width} height={height} fill="url(#cells)" />
      {marks(width).map((x) => (
        <Label key={x} kind="ruler" x={x} y={-0.45}>
          {x}
        </Label>
      ))}
      {marks(height).map((y) => (
        <Label key={y} kind="ruler" x={width + 0.55} y={y}>
          {y}
        </Label>
      ))}
    </>
  );
}

/** Shores first, so that ponds that touch merge. */
export function Ponds({ ponds }: { ponds: Thing[] }) {
  const discs = (kind: string, shrink: number) =>
    ponds.map(({ index, x, y, radius }) => (
      <circle key={index} class={kind} cx={x} cy={y} r={Math.max(0, radius - shrink)} />
    ));
  return (
    <>
      {discs("shore", -0.08)}
      {discs("water", 0.04)}
      {discs("deep-water", 0.45)}
    </>
  );
}

export function Road({ path, halfWidth }: { path: Thing[]; halfWidth: number }) {
  const points = pointsOf(path);
  const chevrons = path.slice(1).flatMap((to, leg) => {
    const from = path[leg] ?? to;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const count = Math.min(20, Math.floor(Math.hypot(dx, dy) / 2));
    return Array.from({ length: count }, (_, index) => {
      const share = (index + 0.5) / count;
      return `${at({ x: from.x + dx * share, y: from.y + dy * share })} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    });
  });
  return (
    <>
      <polyline class="road-edge" points={points} stroke-width={2 * halfWidth + 0.14} />
      <polyline class="road" points={points} stroke-width={2 * halfWidth - 0.04} />
      {chevrons.map((transform, index) => (
        <path key={index} class="chevron" d="m-.1-.2.2.2-.2.2" transform={transform} />
      ))}
    </>
  );
}

export function Castle({ centre, radius }: { centre: Point; radius: number }) {
  const tower = "v-1.05h.14v.14h.11v-.14h.14v.14h.11v-.14h.14v1.05z";
  return (
    <g class="castle" transform={`${at(centre)} scale(${radius})`}>
      <circle class="castle-yard" r="1" />
      <g transform="scale(.82)">
        <path class="castle-flag" d="M0-.5v-.5l.36.13L0-.74" />
        <path class="castle-wall" d="M-.36.65V-.55h.16v.14h.12v-.14h.16v.14h.12v-.14h.16v1.2z" />
        <path class="castle-tower" d={`M-.9.65${tower}M.26.65${tower}`} />
        <path
          class="castle-gate"
          d="M-.17.65V.25a.17.17 0 0 1 .34 0v.4zM-.63 0h.1v.22h-.1zM.53 0h.1v.22h-.1z"
        />
      </g>
    </g>
  );
}

export function Ranges({ centre, ranges }: { centre: Point; ranges: number[] }) {
  const extremes = ranges.filter((_, index) => index === 0 || index === ranges.length - 1);
  return (
    <g class="ranges" transform={at(centre)}>
      {extremes.map((range, index) => (
        <g key={range}>
          <circle r={range} />
          <Label y={index === 0 ? 0.35 - range : -0.3 - range}>{formatNumber(range)}</Label>
        </g>
      ))}
    </g>
  );
}

export function Figure({ thing, survey }: { thing: Thing; survey: Survey }) {
  const { layer, index, radius } = thing;
  const { pedestalRadius } = survey;
  switch (layer) {
    case "chemin":
      return (
        <>
          <rect class="handle corner" x="-.3" y="-.3" width=".6" height=".6" rx=".12" />
          <Label kind="number light">{index + 1}</Label>
        </>
      );
    case "socles":
    case "soclesBonus":
      return (
        <>
          <circle class="shadow" cy=".1" r={pedestalRadius + 0.04} />
          <circle class={layer === "socles" ? "pedestal" : "pedestal bonus"} r={pedestalRadius} />
          <circle class="pedestal-top" r={pedestalRadius - 0.12} />
          <Label kind="number">{layer === "socles" ? index + 1 : `+${index + 1}`}</Label>
        </>
      );
    case "lanternes":
      return (
        <>
          <circle class="glow" cy="-.12" r=".5" />
          <path class="lantern-post" d="M0 0v.34m-.13 0h.26M-.2-.3 0-.44l.2.14z" />
          <path class="lantern" d="M-.16-.28h.32L.11 0h-.22z" />
        </>
      );
    case "etangs":
      return (
        <>
          <circle class="handle" r=".16" />
          <rect class="handle" x={radius - 0.14} y="-.14" width=".28" height=".28" />
        </>
      );
  }
}
