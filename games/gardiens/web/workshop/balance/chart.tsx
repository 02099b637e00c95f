// A chart, with a tooltip that follows the pointer or the arrow keys, and the same figures as a table.

import { drawPlot } from "games/gardiens/web/workshop/balance/draw_plot";
import { legendOf, type Plot, type Trace } from "games/gardiens/web/workshop/balance/plots";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { Was } from "games/gardiens/web/workshop/balance/was";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type UPlot from "uplot";
import { watchSize } from "web/ui/size";

const mostTooltipRows = 14;

function Key({ trace: { color, dash, look }, isBlock = false }: { trace: Trace; isBlock?: boolean }) {
  const width = isBlock ? 10 : look === "faint" ? 1.5 : 2.5;
  return (
    <svg class="key" viewBox="0 0 20 10" aria-hidden="true">
      <path
        d={isBlock ? "M8 5h10" : "M0 5h20"}
        stroke={color}
        stroke-width={width}
        stroke-dasharray={dash?.join(" ")}
      />
    </svg>
  );
}

function Figure({ plot, trace, wave }: { plot: Plot; trace: Trace; wave: number }) {
  const write = (value: number | null | undefined) => (typeof value === "number" ? plot.format(value) : "–");
  return <Was now={write(trace.values[wave])} before={trace.before && write(trace.before[wave])} />;
}

function Tooltip({ plot, wave }: { plot: Plot; wave: number }) {
  const traces = plot.traces.filter(
    ({ values, before }) => wave < Math.max(values.length, before?.length ?? 0),
  );
  const losses = plot.crosses?.filter((cross) => cross.wave === wave + 1) ?? [];
  return (
    <div class="tooltip" data-side={wave < plot.waves / 2 ? "right" : "left"}>
      <strong>{texts.wave(wave + 1)}</strong>
      {traces.slice(0, mostTooltipRows).map((trace, index) => (
        <p key={index}>
          <Key trace={trace} isBlock={plot.shape === "stack"} />
          <span>{trace.name}</span> <Figure {...{ plot, trace, wave }} />
        </p>
      ))}
      {traces.length > mostTooltipRows && <small>{texts.moreInTable(traces.length - mostTooltipRows)}</small>}
      {losses.map(({ count, isReal }) => (
        <small key={isReal}>{isReal ? texts.realLosses(count) : texts.simulatedLosses(count)}</small>
      ))}
    </div>
  );
}

interface ChartProps {
  plot: Plot;
  /** Whose game it shows. */
  about: string;
  onPick(wave: number): void;
}

export function Chart({ plot, about, onPick }: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const chart = useRef<UPlot>();
  const [pointed, setPointed] = useState<number>();
  const within = (wave: number) => Math.max(0, Math.min(plot.waves - 1, wave));
  const wave = pointed === undefined ? undefined : within(pointed);
  const hasBefore = plot.traces.some(({ before }) => before);
  const size = () => ({ width: frame.current?.clientWidth ?? 0, height: frame.current?.clientHeight ?? 0 });

  useLayoutEffect(() => {
    // The last size, since measuring would lay the page out again for each chart.
    const { width, height } = chart.current ?? size();
    chart.current = drawPlot(plot, { width, height });
    frame.current?.append(chart.current.root);
    return () => chart.current?.destroy();
  }, [plot]);
  useEffect(() => watchSize(frame.current, () => chart.current?.setSize(size())), []);

  const waveAt = ({ clientX }: MouseEvent) => {
    const left = chart.current?.over.getBoundingClientRect().left ?? 0;
    return within(Math.round(chart.current?.posToVal(clientX - left, "x") ?? 1) - 1);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const from = wave ?? -1;
    const moves: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      Home: 0,
      End: plot.waves - 1,
    };
    const next = moves[event.key];
    if (event.key === "Escape") setPointed(undefined);
    if (event.key === "Enter" && wave !== undefined) onPick(wave);
    if (next === undefined) return;
    event.preventDefault();
    setPointed(within(next));
  };

  return (
    <figure class="chart panel" data-chart={plot.id}>
      <figcaption title={plot.help}>
        <h3>{plot.title}</h3>{" "}
        <small>{[plot.unit, about || (hasBefore && texts.paleKey)].filter(Boolean).join(" · ")}</small>
      </figcaption>
      <div
        class="chart-area"
        role="slider"
        tabIndex={0}
        aria-label={plot.title}
        aria-description={plot.help}
        aria-valuemin={1}
        aria-valuemax={plot.waves}
        aria-valuenow={(wave ?? 0) + 1}
        onKeyDown={onKeyDown}
        onPointerMove={(event) => setPointed(waveAt(event))}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
        onBlur={() => setPointed(undefined)}
        onClick={(event) => {
          setPointed(waveAt(event));
          onPick(waveAt(event));
        }}
      >
        <div ref={frame} class="chart-canvas" />
        <small class="chart-axis">{texts.waveAxis}</small>
        {wave !== undefined && (
          <div class="chart-cursor" style={{ "--at": wave / plot.waves, "--share": 1 / plot.waves }} />
        )}
      </div>
      <div role="status">{wave !== undefined && <Tooltip {...{ plot, wave }} />}</div>
      <ul class="legend">
        {legendOf(plot).map((trace) => (
          <li key={trace.name}>
            <Key trace={trace} isBlock={plot.shape === "stack"} /> {trace.name}
          </li>
        ))}
        {plot.crosses?.length ? <li>{texts.crossKey}</li> : null}
      </ul>
    </figure>
  );
}

export function PlotTable({ plot }: { plot: Plot }) {
  const waves = [...Array(plot.waves).keys()];
  return (
    <div class="table-scroll">
      <table class="figures">
        <caption>
          <strong>{plot.title}</strong> <small>{plot.unit}</small>
          <p class="aside">{plot.help}</p>
        </caption>
        <thead>
          <tr>
            <th>{texts.waveAxis}</th>
            {waves.map((wave) => (
              <th key={wave}>{wave + 1}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {plot.traces.map((trace, index) => (
            <tr key={index}>
              <th scope="row">{trace.name}</th>
              {waves.map((wave) => (
                <td key={wave}>
                  <Figure {...{ plot, trace, wave }} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
