// A situation's three charts, over one axis of time.
import { texts } from "games/gardiens/web/workshop/frame/texts";
import { pathThrough, type Span, scale, ticksOver } from "games/gardiens/web/workshop/hearing/drawing";
import { numeral } from "games/gardiens/web/workshop/hearing/figures";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import type { HeardSituation } from "games/gardiens/web/workshop/module/hearing/calls";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface ChartsProps {
  heard: HeardSituation;
  behind: HeardSituation | undefined;
  width: number;
}

type Moment = HeardSituation["moments"][number];
type Place = (value: number) => number;

const margin = { left: 32, right: 14 };

interface PlotProps {
  title: string;
  /** A class of paint, and what it stands for. */
  legend: [paint: string, name: string][];
  span: Span;
  rows: Span;
  width: number;
  children(y: Place): ComponentChildren;
}

function Plot({ title, legend, span, rows: [top, bottom], width, children: draw }: PlotProps) {
  const y = scale(span, [bottom, top + 38]);
  const starts = legend.map((_, index) =>
    legend.slice(0, index).reduce((sum, [, name]) => sum + 28 + 6.8 * name.length, 0),
  );
  return (
    <g>
      <text class="heading" y={top + 11}>
        {title}
      </text>
      {legend.map(([paint, name], index) => (
        <g key={paint} transform={`translate(${starts[index]} ${top + 19})`}>
          <rect class={paint} width={10} height={10} rx={2} />
          <text x={14} y={9}>
            {name}
          </text>
        </g>
      ))}
      {ticksOver(span, (bottom - top - 38) / 16).map((tick) => (
        <g key={tick}>
          <path class="grid" d={`M${margin.left} ${y(tick)}H${width - margin.right}`} />
          <text class="end small" x={margin.left - 5} y={y(tick) + 4}>
            {numeral(tick)}
          </text>
        </g>
      ))}
      {draw(y)}
    </g>
  );
}

/** What the three plots share. `stored` is drawn behind `heard`, when it differs. */
interface Track {
  heard: HeardSituation;
  stored: HeardSituation | undefined;
  /** From seconds. */
  x: Place;
  width: number;
  rows: Span;
}

const ghostLegend = ({ stored }: Track): PlotProps["legend"] => (stored ? [["ghost", texts.before]] : []);

function Curves({ track, of, y }: { track: Track; of: "music" | "effects" | "headroom"; y: Place }) {
  const { heard, stored, x } = track;
  const through = (moments: Moment[]) =>
    pathThrough(moments.map((moment, index) => [x(index * heard.secondsApart), y(moment[of])]));
  return (
    <>
      <path class="ghost-line" d={through(stored?.moments ?? [])} />
      <path class={`curve ${of}`} d={through(heard.moments)} />
    </>
  );
}

function LoudnessPlot(track: Track) {
  const { heard, x, rows, width } = track;
  const startOf = (index: number) => x(index * heard.secondsApart);
  const coveredBands = (y: Place) =>
    heard.moments.map(({ isCovered }, index) =>
      isCovered
        ? `M${startOf(index)} ${y(-Infinity)}V${y(Infinity)}H${startOf(index + 1)}V${y(-Infinity)}z`
        : "",
    );
  return (
    <Plot
      title={words.loudnessChart}
      legend={[
        ["music", words.music],
        ["effects", words.effects],
        ["danger", words.coveredBy(numeral(heard.coveringLu))],
        ...ghostLegend(track),
      ]}
      span={[-45, -5]}
      rows={rows}
      width={width}
    >
      {(y) => (
        <>
          <path class="danger" d={coveredBands(y).join("")} />
          <Curves track={track} of="music" y={y} />
          <Curves track={track} of="effects" y={y} />
        </>
      )}
    </Plot>
  );
}

function HeadroomPlot(track: Track) {
  const { heard, x, rows, width } = track;
  const lowest = Math.min(0, ...heard.moments.map(({ headroom }) => headroom));
  return (
    <Plot
      title={words.headroomChart}
      legend={[["headroom", words.headroom], ["danger", words.limiterActs], ...ghostLegend(track)]}
      span={[Math.floor(lowest) - 1, 20]}
      rows={rows}
      width={width}
    >
      {(y) => (
        <>
          <rect
            class="danger"
            x={x(0)}
            width={x(heard.bySecond.length) - x(0)}
            y={y(heard.leastHeadroom)}
            height={y(-Infinity) - y(heard.leastHeadroom)}
          />
          <Curves track={track} of="headroom" y={y} />
        </>
      )}
    </Plot>
  );
}

function PlaysPlot(track: Track) {
  const { heard, stored, x, rows, width } = track;
  const asked = [...heard.bySecond, ...(stored?.bySecond ?? [])].map(
    ({ played, refused }) => played + refused,
  );
  return (
    <Plot
      title={words.playsChart}
      legend={[["effects", words.played], ["refused", words.refused], ...ghostLegend(track)]}
      span={[0, Math.max(5, ...asked)]}
      rows={rows}
      width={width}
    >
      {(y) =>
        heard.bySecond.map(({ played, refused }, second) => {
          const bar = { x: x(second) + 1, width: x(1) - x(0) - 2 };
          const before = stored?.bySecond[second]?.played ?? played;
          return (
            <g key={second}>
              <rect class="effects" {...bar} y={y(played)} height={y(0) - y(played)} />
              <rect
                class="refused"
                {...bar}
                y={y(played + refused)}
                height={y(played) - y(played + refused)}
              />
              {before !== played && <path class="ghost-line" d={`M${bar.x} ${y(before)}h${bar.width}`} />}
            </g>
          );
        })
      }
    </Plot>
  );
}

export function TimeCharts({ heard, behind, width, cursor }: ChartsProps & { cursor?: number | undefined }) {
  const { secondsApart, bySecond } = heard;
  const seconds = bySecond.length;
  const x = scale([0, seconds], [margin.left, width - margin.right]);
  const track = { heard, stored: behind === heard ? undefined : behind, x, width };
  const bottom = 400;
  return (
    <svg
      class="sound-chart"
      role="img"
      width={width}
      height={bottom + 20}
      aria-label={[words.loudnessChart, words.headroomChart, words.playsChart].join(", ")}
    >
      <LoudnessPlot {...track} rows={[0, 148]} />
      <HeadroomPlot {...track} rows={[160, 276]} />
      <PlaysPlot {...track} rows={[288, bottom]} />
      {ticksOver([0, seconds], 6).map((tick) => (
        <text key={tick} class="middle small" x={x(tick)} y={bottom + 15}>
          {tick} s
        </text>
      ))}
      {cursor !== undefined && <path class="ghost-line" d={`M${x(cursor * secondsApart)} 38V${bottom}`} />}
    </svg>
  );
}

/** The pointer and the arrow keys read every value at one time. */
export function ReadableTimeCharts(props: ChartsProps) {
  const { moments, secondsApart, bySecond } = props.heard;
  const [cursor, setCursor] = useState<number>();
  const moveTo = (index: number) => setCursor(Math.min(moments.length - 1, Math.max(0, Math.round(index))));
  const at = cursor ?? 0;
  const [moment, count] = [moments[at], bySecond[Math.floor(at * secondsApart)]];
  const reading = moment &&
    count && [
      `${numeral(at * secondsApart)} s`,
      `${words.music} ${numeral(moment.music)} LUFS`,
      `${words.effects} ${numeral(moment.effects)} LUFS`,
      `${words.headroom} ${numeral(moment.headroom)} dB`,
      `${words.played} ${count.played}`,
      `${words.refused} ${count.refused}`,
    ];
  const onPointer = (event: PointerEvent) => {
    const left = (event.currentTarget as Element).getBoundingClientRect().left;
    moveTo(scale([margin.left, props.width - margin.right], [0, moments.length])(event.clientX - left));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -5, ArrowRight: 5, Home: -moments.length, End: moments.length }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    moveTo(at + step);
  };
  return (
    <div
      class="time-charts"
      role="slider"
      tabIndex={0}
      aria-label={words.moment}
      aria-valuemin={0}
      aria-valuemax={moments.length - 1}
      aria-valuenow={at}
      aria-valuetext={reading?.join(", ")}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && setCursor(undefined)}
      onBlur={() => setCursor(undefined)}
      onKeyDown={onKeyDown}
    >
      <TimeCharts {...props} cursor={cursor} />
      {cursor !== undefined && (
        <p class="panel reading" data-side={at < moments.length / 2 ? "right" : "left"}>
          {reading?.join("\n")}
        </p>
      )}
    </div>
  );
}
