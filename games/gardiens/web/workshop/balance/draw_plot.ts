import { colors } from "games/gardiens/web/workshop/balance/colors";
import type { Plot, Trace, Values } from "games/gardiens/web/workshop/balance/plots";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";

const roundNumbers = [1e-3, 1e-2, 0.1, 1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [
  power,
  2 * power,
  5 * power,
]);
const paleAlpha = 0.35;

interface Line {
  series: UPlot.Series;
  values: Values;
}

/** The strongest last, so that they are on top. */
function linesOf({ traces, shape, waves }: Plot): Line[] {
  const drawn = shape === "stack" ? [] : traces.filter(({ look }) => look !== "told").reverse();
  const line = ({ color, dash = [] }: Trace, values: Values, width: number, alpha: number): Line => ({
    values,
    series: {
      ...{ stroke: color, width, alpha, dash: dash.map((length) => length * devicePixelRatio) },
      points: { show: waves <= 16 || values.length === 1, size: 2 * width + 1, fill: color, width: 0 },
    },
  });
  const strong = drawn.filter(({ look }) => !look);
  return [
    ...drawn.filter(({ look }) => look).map((trace) => line(trace, trace.values, 1, 0.65)),
    ...strong.flatMap((trace) => (trace.before ? [line(trace, trace.before, 2, paleAlpha)] : [])),
    ...strong.map((trace) => line(trace, trace.values, 2.5, 1)),
  ];
}

function spanOf({ shape }: Plot, lines: Line[]): [number, number] {
  const values = lines.flatMap((line) => line.values).filter((value) => value !== null);
  if (shape === "stack") return [0, 100];
  if (shape === "lines") return [Math.min(0, ...values), 1.08 * Math.max(1, ...values)];
  const least = Math.min(1, ...values.filter((value) => value > 0));
  return [least / (values.includes(0) ? 2 : 1.15), 1.15 * Math.max(2, ...values)];
}

/** The stored version is a pale, thin stack on the left of each. */
function drawStacks(chart: UPlot, { traces, waves }: Plot): void {
  const pen = chart.ctx;
  const room = Math.min(chart.bbox.width / waves, 70 * devicePixelRatio);
  const stack = (valuesOf: (trace: Trace) => Values | undefined, from: number, width: number) => {
    for (let wave = 0; wave < waves; wave++) {
      const left = chart.valToPos(wave + 1, "x", true) + from * room;
      let total = 0;
      for (const trace of traces) {
        const foot = chart.valToPos(total, "y", true);
        total += valuesOf(trace)?.[wave] ?? 0;
        const top = chart.valToPos(total, "y", true);
        pen.fillStyle = trace.color;
        pen.fillRect(left, top, width * room, Math.max(foot - top - 1.5 * devicePixelRatio, 0));
      }
    }
  };
  const hasBefore = traces.some(({ before }) => before);
  stack(({ values }) => values, hasBefore ? -0.18 : -0.35, hasBefore ? 0.56 : 0.7);
  pen.globalAlpha = paleAlpha;
  stack(({ before }) => before, -0.4, 0.18);
}

/** Those of real games are above those of simulated players. */
function drawCrosses(chart: UPlot, { crosses = [], waves }: Plot, font: string, ground: string): void {
  const pen = chart.ctx;
  const arm = 4 * devicePixelRatio;
  Object.assign(pen, {
    font: `600 ${3 * arm}px ${font}`,
    textAlign: "left",
    textBaseline: "middle",
    lineCap: "round",
  });
  pen.setLineDash([]);
  for (const { wave, count, isReal } of crosses) {
    const isAbove = isReal && crosses.some((other) => other.wave === wave && !other.isReal);
    const [x, y] = [
      chart.valToPos(wave, "x", true),
      chart.valToPos(0, "y", true) - (isAbove ? 3.5 * arm : 0),
    ];
    const cross = new Path2D(
      `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
    );
    const isTight = chart.bbox.width / waves < 6 * arm;
    const label = [
      count > 1 ? String(count) : "",
      x + (isTight ? -1 : 1.8) * arm,
      y - (isTight ? 2.8 * arm : 0),
    ] as const;
    Object.assign(pen, { strokeStyle: ground, lineWidth: 1.3 * arm });
    pen.stroke(cross);
    pen.strokeText(...label);
    const color = isReal ? colors.real : colors.detailed;
    Object.assign(pen, { strokeStyle: color, fillStyle: color, lineWidth: arm / 2 });
    pen.stroke(cross);
    pen.fillText(...label);
  }
}

/** It is on its canvas one microtask later. Its scale has room for its `peers`, to be compared with them. */
export function drawPlot(plot: Plot, size: { width: number; height: number }, peers = [plot]): UPlot {
  const theme = getComputedStyle(document.body);
  const font = theme.fontFamily;
  const axis: UPlot.Axis = {
    stroke: theme.getPropertyValue("--text-soft"),
    font: `12px ${font}`,
    grid: { stroke: theme.getPropertyValue("--line"), width: 1 },
    ticks: { show: false },
  };
  const lines = linesOf(plot);
  const [low, high] = spanOf(plot, peers.flatMap(linesOf));
  const isLogarithmic = plot.shape === "logarithmic";
  const waves = Array.from({ length: plot.waves }, (_, index) => index + 1);
  const decorate = (chart: UPlot) => {
    chart.ctx.save();
    if (plot.shape === "stack") drawStacks(chart, plot);
    drawCrosses(chart, plot, font, theme.getPropertyValue("--panel"));
    chart.ctx.restore();
  };
  const options: UPlot.Options = {
    ...size,
    padding: [8, 8, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: [0.5, plot.waves + 0.5] },
      y: { range: [low, high], distr: isLogarithmic ? 3 : 1 },
    },
    axes: [
      { ...axis, grid: { show: false }, incrs: [1, 2, 5, 10, 20], space: 22, size: 26, gap: 8 },
      {
        ...axis,
        size: 48,
        space: 26,
        values: (_chart, marks) => marks.map((mark) => plot.format(mark)),
        ...(isLogarithmic && {
          splits: () =>
            roundNumbers.filter(
              (mark, index) => mark >= low && mark <= high && (high / low < 2000 || index % 3 === 0),
            ),
          filter: (_chart, marks) => marks,
        }),
      },
    ],
    series: [{}, ...lines.map(({ series }) => series), { show: lines.length === 0, points: { show: false } }],
    hooks: { draw: [decorate] },
  };
  // Zero has no place on a logarithmic axis, so it lies on the floor. The axis needs one series at least.
  const columnOf = (values: Values) =>
    waves.map((wave) => {
      const value = values[wave - 1] ?? null;
      return value === null ? null : Math.max(value, low);
    });
  return new UPlot(options, [waves, ...lines.map(({ values }) => columnOf(values)), columnOf([])]);
}
