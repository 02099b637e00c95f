import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import { formatNumber, language } from "web/language";
import { watchSize } from "web/ui/size";
import type { Day, Figure } from "web/visits/days";
import { texts } from "web/visits/texts";
import "uplot/dist/uPlot.min.css";

const heightPixels = 240;
const figures: Figure[] = ["visiteurs", "joueurs", "parties"];
const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

function wordDay(day: Day | undefined): string {
  const format = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  return day ? new Date(day.date).toLocaleDateString(language.value, format) : "";
}

function plot(days: Day[], frame: HTMLElement): UPlot {
  const style = getComputedStyle(frame);
  const axis: UPlot.Axis = {
    stroke: style.getPropertyValue("--text-soft"),
    font: `13px ${style.fontFamily}`,
    grid: { stroke: style.getPropertyValue("--line"), width: 1 },
    ticks: { show: false },
  };
  // Those who played are among the visitors, so their bar is narrower and inside.
  const bars = (figure: Figure, color: string, share: number): UPlot.Series => ({
    label: texts[figure],
    fill: style.getPropertyValue(color),
    width: 0,
    points: { show: false },
    ...(UPlot.paths.bars && { paths: UPlot.paths.bars({ size: [share, 90 * share] }) }),
  });
  const options: UPlot.Options = {
    width: frame.clientWidth,
    height: heightPixels,
    cursor: { drag: { x: false }, points: { show: false }, y: false },
    scales: {
      x: { time: false, range: [-0.6, days.length - 0.4] },
      y: { range: (_chart, _least, most) => [0, Math.max(4, most * 1.08)] },
    },
    axes: [
      {
        ...axis,
        grid: { show: false },
        incrs: [1, 2, 7, 14, 28],
        space: 70,
        size: 32,
        values: (_chart, places) => places.map((place) => wordDay(days[place])),
      },
      { ...axis, incrs: wholeSteps, values: (_chart, counts) => counts.map((count) => formatNumber(count)) },
    ],
    series: [
      { label: texts.day, value: (_chart, place) => wordDay(days[place]) || "--" },
      bars("visiteurs", "--accent", 0.8),
      bars("joueurs", "--second-accent", 0.4),
    ],
  };
  const column = (figure: Figure) => days.map((day) => day[figure]);
  return new UPlot(options, [[...days.keys()], column("visiteurs"), column("joueurs")], frame);
}

/** The same figures as the chart, for a keyboard or a screen reader. */
function DailyTable({ days }: { days: Day[] }) {
  return (
    <details>
      <summary>{texts.asTable}</summary>
      <table class="daily-table">
        <thead>
          <tr>
            <th>{texts.day}</th>
            {figures.map((figure) => (
              <th key={figure}>{texts[figure]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...days].reverse().map((day) => (
            <tr key={day.date}>
              <th scope="row">{wordDay(day)}</th>
              {figures.map((figure) => (
                <td key={figure}>{formatNumber(day[figure])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function DailyChart({ days }: { days: Day[] }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const chart = plot(days, element);
    const stopWatching = watchSize(element, () =>
      chart.setSize({ width: element.clientWidth, height: heightPixels }),
    );
    return () => {
      stopWatching();
      chart.destroy();
    };
  }, [days, language.value]);
  return (
    <section class="panel daily">
      <h2>{texts.perDay}</h2>
      <div ref={frame} class="daily-chart" />
      <p class="aside">{texts.oncePerDay}</p>
      <DailyTable days={days} />
    </section>
  );
}
