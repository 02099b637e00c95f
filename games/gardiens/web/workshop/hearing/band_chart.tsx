// Rows of loudness: each has its golden band, and a point for each era. Hollow points are the stored ones.
import { type Era, eras } from "games/gardiens/web/module/types";
import { eraLabels } from "games/gardiens/web/sound/room/texts";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import { type Span, scale, ticksOver } from "games/gardiens/web/workshop/hearing/drawing";
import { numeral } from "games/gardiens/web/workshop/hearing/figures";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import type { SoundMeasure } from "games/gardiens/web/workshop/module/hearing/calls";

export interface BandRow {
  label: string;
  /** It starts a group, under a line. */
  isFirst?: boolean;
  href?: string;
  /** By era. */
  now: (SoundMeasure | undefined)[];
  before: (SoundMeasure | undefined)[];
}

interface BandChartProps {
  rows: BandRow[];
  axis: string;
  /** It widens to hold the points, up to twice as much. */
  span: Span;
  width: number;
  rowHeight: number;
}

const shapes: Record<Era, string> = {
  pixel: "m-4 -4h8v8h-8z",
  cartoon: "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0",
  voxel: "m0 -5.5l5.5 5.5l-5.5 5.5l-5.5 -5.5z",
};
const top = 40;
const foot = 36;

function Point({ era, x, y, isHollow }: { era: Era; x: number; y: number; isHollow?: boolean }) {
  return <path class={isHollow ? "point hollow" : "point"} data-era={era} d={`M${x} ${y}${shapes[era]}`} />;
}

function moveAlongRows(event: KeyboardEvent): void {
  const links = [...(event.currentTarget as Element).querySelectorAll<SVGElement>("a")];
  const at = links.indexOf(event.target as SVGElement);
  const next = links[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: links.length - 1 }[event.key] ?? -1];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function Row({
  row,
  x,
  width,
  height,
  left,
}: {
  row: BandRow;
  x(value: number): number;
  width: number;
  height: number;
  left: number;
}) {
  const { atLeast, atMost } = row.now.find(Boolean) ?? {};
  const isAmiss = row.now.some((measure) => measure && measure.standing !== "good");
  const values = eras.map(
    (era, index) => `${eraLabels[era]} ${row.now[index] ? numeral(row.now[index].value) : "…"}`,
  );
  const content = (
    <>
      <title>{[row.label, ...values, ...(isAmiss ? [texts.warning] : [])].join(", ")}</title>
      <rect class="row" width={width} height={height} />
      {row.isFirst && <path class="grid" d={`M0 0H${width}`} />}
      <text class={isAmiss ? "end amiss" : "end name"} x={left - 10} y={height / 2 + 4}>
        {isAmiss && "! "}
        {row.label}
      </text>
      {atLeast !== undefined && atMost !== undefined && (
        <rect class="band" x={x(atLeast)} width={x(atMost) - x(atLeast)} y={1} height={height - 2} rx={3} />
      )}
      {eras.map((era, index) => {
        const [now, before] = [row.now[index]?.value, row.before[index]?.value];
        const y = height / 2 + (index - 1) * Math.min(10, height / 4.5);
        if (now === undefined) return null;
        return (
          <g key={era}>
            {before !== undefined && numeral(before) !== numeral(now) && (
              <>
                <path class="move" data-era={era} d={`M${x(before)} ${y}H${x(now)}`} />
                <Point era={era} x={x(before)} y={y} isHollow />
              </>
            )}
            <Point era={era} x={x(now)} y={y} />
          </g>
        );
      })}
    </>
  );
  return row.href ? <a href={row.href}>{content}</a> : content;
}

function Legend({ width }: { width: number }) {
  const step = Math.min(80, width / 5);
  return (
    <g transform={`translate(${width - 5 * step + 8} 8)`}>
      {[...eras.map((era) => eraLabels[era]), texts.before, words.band].map((label, index) => (
        <text key={label} x={index * step + 9} y={4}>
          {label}
        </text>
      ))}
      {eras.map((era, index) => (
        <Point key={era} era={era} x={index * step} y={0} />
      ))}
      <circle class="ghost-line" cx={3 * step} r={4} />
      <rect class="band" x={4 * step - 7} y={-6} width={12} height={12} rx={3} />
    </g>
  );
}

export function BandChart({ rows, axis, span: [low, high], width, rowHeight }: BandChartProps) {
  const values = rows.flatMap(({ now, before }) =>
    [...now, ...before].flatMap((measure) => measure?.value ?? []),
  );
  const reach = (high - low) / 2;
  const span: Span = [
    Math.max(low - reach, Math.min(low, ...values.map((value) => value - 1))),
    Math.min(high + reach, Math.max(high, ...values.map((value) => value + 1))),
  ];
  const left = Math.min(width / 2, 24 + 6.6 * Math.max(...rows.map(({ label }) => label.length)));
  const x = scale(span, [left, width - 12]);
  const bottom = top + rows.length * rowHeight;
  const isTall = rows.length > 10;
  return (
    <svg class="sound-chart" width={width} height={bottom + foot} aria-label={axis} onKeyDown={moveAlongRows}>
      <Legend width={width} />
      <g transform={`translate(0 ${isTall ? 0 : -14})`}>
        {ticksOver(span, (width - left) / 40).map((tick) => (
          <g key={tick} transform={`translate(${x(tick)} 0)`}>
            <path class={tick === 0 ? "ghost-line" : "grid"} d={`M0 ${top}V${bottom}`} />
            {[...(isTall ? [top - 6] : []), bottom + 14].map((y) => (
              <text key={y} class="middle" y={y}>
                {numeral(tick)}
              </text>
            ))}
          </g>
        ))}
        <text class="end" x={width - 4} y={bottom + 31}>
          {axis}
        </text>
        {rows.map((row, index) => (
          <g key={row.href ?? row.label} transform={`translate(0 ${top + index * rowHeight})`}>
            <Row {...{ row, x, width, left }} height={rowHeight} />
          </g>
        ))}
      </g>
    </svg>
  );
}
