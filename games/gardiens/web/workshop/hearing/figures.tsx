// A measure in words, in a table, and in the list of what is worth a look.
import { type Measure, type Standing, StandingMark } from "games/gardiens/web/workshop/frame/measures";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import type { SoundMeasure } from "games/gardiens/web/workshop/module/hearing/calls";
import { formatNumber } from "web/language";

const units = {
  level: "LU",
  spread: "LU",
  peak: "dB",
  click: "dB",
  offset: "dB",
  harshness: "%",
  brightness: "Hz",
  loudness: "LUFS",
  covered: "%",
  played: "",
};

export type MeasureName = keyof typeof units;
export type SomeMeasures = Partial<Record<MeasureName, SoundMeasure>>;

export function numeral(value: number, decimals = 1): string {
  return formatNumber(Number(value.toFixed(decimals)) || 0, decimals).replace("-", "−");
}

function quantity(name: MeasureName, value: number, decimals: number): string {
  return `${name === "level" && value > 0 ? "+" : ""}${numeral(value, decimals)}\u00a0${units[name]}`.trim();
}

function textOf(name: MeasureName, measures: SomeMeasures | undefined): string | undefined {
  const measure = measures?.[name];
  return measure && quantity(name, measure.value, measure.decimals);
}

/** For the frame's `Measures`. */
export function figureOf(name: MeasureName, now: SomeMeasures | undefined, before?: SomeMeasures): Measure {
  const measure = now?.[name];
  return {
    id: name,
    name: words[name],
    help: words[`${name}Help`],
    value: textOf(name, now) ?? "…",
    before: measure && textOf(name, before),
    standing: measure?.atMost === undefined ? undefined : measure.standing,
  };
}

/** Two a line. */
export function captionOf(names: MeasureName[], measures: SomeMeasures | undefined): string[] {
  const figures = names.map((name) => `${words[name]} ${textOf(name, measures) ?? "…"}`);
  return figures.flatMap((_, index) => (index % 2 ? [] : figures.slice(index, index + 2).join(" · ")));
}

/** Undefined while one is missing, unless another is already amiss. */
export function worstOf(standings: (Standing | undefined)[]): Standing | undefined {
  return (["bad", "warning", undefined, "good"] as const).find((standing) => standings.includes(standing));
}

/** `last` is the measure that comes last. */
export function standingOf(measures: SomeMeasures | undefined, last: MeasureName): Standing | undefined {
  return measures?.[last] && worstOf(Object.values(measures).map(({ standing }) => standing));
}

export function Figure({
  name,
  now,
  before,
}: {
  name: MeasureName;
  now: SomeMeasures | undefined;
  before: SomeMeasures | undefined;
}) {
  const figure = figureOf(name, now, before);
  return (
    <span class="figure" data-measure={name}>
      <span>
        {figure.standing && <StandingMark standing={figure.standing} />} <strong>{figure.value}</strong>
      </span>
      {figure.before !== undefined && figure.before !== figure.value && (
        <small>
          {texts.before} {figure.before}
        </small>
      )}
    </span>
  );
}

export interface Remark {
  standing: Standing;
  text: string;
}

export function remarksOn(where: string, measures: SomeMeasures | undefined): Remark[] {
  return (Object.keys(units) as MeasureName[]).flatMap((name) => {
    const measure = measures?.[name];
    if (!measure || measure.standing === "good") return [];
    const { value, atLeast = value, atMost = value, decimals, standing } = measure;
    const [word, bound] = value < atLeast ? [words.tooLow, atLeast] : [words.tooHigh, atMost];
    const finding = word(quantity(name, value, decimals), quantity(name, bound, decimals));
    // The spread belongs to no one era.
    return { standing, text: [name !== "spread" && where, words[name], finding].filter(Boolean).join(" · ") };
  });
}

export function Remarks({ remarks, isBusy }: { remarks: Remark[]; isBusy: boolean }) {
  const distinct = [...new Map(remarks.map((remark) => [remark.text, remark])).values()];
  return (
    <section class="panel remarks" aria-label={words.worthALook}>
      <h3>{words.worthALook}</h3>
      {distinct.length === 0 && <p class="aside">{isBusy ? `${texts.working}…` : words.allIsWell}</p>}
      <ul>
        {distinct.map(({ standing, text }) => (
          <li key={text}>
            <StandingMark standing={standing} /> {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
