// The four charts as plain values, which the picture, the tooltip and the table all read.
import { characterName } from "games/gardiens/web/module/profiles";
import type { Content } from "games/gardiens/web/module/types";
import { colors, dealerColors, otherDealerColor } from "games/gardiens/web/workshop/balance/colors";
import type { Survey } from "games/gardiens/web/workshop/balance/desk";
import { type Losses, lossesIn, type RealGame } from "games/gardiens/web/workshop/balance/real_games";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { playerName } from "games/gardiens/web/workshop/frame/balance_words";
import type { Version } from "games/gardiens/web/workshop/frame/workbook";
import type { Ledger, WaveLedger } from "games/gardiens/web/workshop/module/survey/calls";
import { formatNumber, language } from "web/language";

/** By wave. They stop where the game did. */
export type Values = (number | null)[];

export interface Trace {
  name: string;
  color: string;
  values: Values;
  /** Under the stored files, when the edits are shown. */
  before?: Values | undefined;
  dash?: number[];
  /** "faint": one of a crowd. "told": in the tooltip and the table only. */
  look?: "faint" | "told" | undefined;
  /** What the legend calls it, and the rest of its crowd. */
  family?: string | undefined;
}

export interface Plot {
  id: "reach" | "gold" | "race" | "damage";
  title: string;
  unit: string;
  help: string;
  shape: "lines" | "logarithmic" | "stack";
  waves: number;
  traces: Trace[];
  crosses?: (Losses & { isReal: boolean })[];
  format(value: number): string;
}

/** A simulated player's game, or a real one. */
interface Subject {
  id: string;
  name: string;
  isReal: boolean;
  ledger: Ledger;
  before: Ledger | undefined;
}

export interface Viewpoint {
  content: Content;
  version: Version;
  detailed: string;
  showsOldGames: boolean;
}

export function gameName({ pseudo, date }: RealGame): string {
  const when = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;
  return `${pseudo || texts.anonymous}, ${new Date(date).toLocaleString(language.value, when)}`;
}

function subjectsOf({ curves, games = [] }: Survey, { version, showsOldGames }: Viewpoint): Subject[] {
  const versions = (before: Ledger | undefined, after: Ledger) =>
    version === "before"
      ? { ledger: before ?? after, before: undefined }
      : { ledger: after, before: before === after ? undefined : before };
  return [
    ...curves.after.map(({ player, ledger }, index) => ({
      id: player,
      name: playerName(player),
      isReal: false,
      ...versions(curves.before[index]?.ledger, ledger),
    })),
    ...games
      .filter(({ isOld }) => showsOldGames || !isOld)
      .map((game) => ({
        id: game.id,
        name: gameName(game),
        isReal: true,
        ...versions(game.played, game.whatIf),
      })),
  ];
}

function valuesOf({ ledger, before }: Subject, measure: (wave: WaveLedger) => number | null) {
  return { values: ledger.waves.map(measure), before: before?.waves.map(measure) };
}

function reachTraces(subjects: Subject[], detailed: Subject): Trace[] {
  const traceOf = (subject: Subject): Trace => {
    const isStrong = subject === detailed || subject.id === "good";
    const simulated = subject.id === "good" ? colors.good : isStrong ? colors.detailed : colors.simulated;
    const family = subject.isReal ? texts.realGames : texts.otherPlayers;
    return {
      name: subject.name,
      color: subject.isReal ? colors.real : simulated,
      ...valuesOf(subject, ({ closest }) => closest),
      ...(!isStrong && { look: "faint", family }),
    };
  };
  return [
    traceOf(detailed),
    { name: texts.fall, color: "", look: "told", ...valuesOf(detailed, ({ fall }) => fall) },
    ...subjects.filter((subject) => subject !== detailed).map(traceOf),
  ];
}

function goldTraces(subject: Subject): Trace[] {
  const told = (part: "bounties" | "bonus" | "harvest"): Trace => ({
    name: texts[part],
    color: "",
    look: "told",
    ...valuesOf(subject, (wave) => wave[part]),
  });
  const earned = ({ bounties, bonus, harvest }: WaveLedger) => bounties + bonus + harvest;
  return [
    { name: texts.earned, color: colors.earned, ...valuesOf(subject, earned) },
    ...(["bounties", "bonus", "harvest"] as const).map(told).filter(({ values }) => values.some(Boolean)),
    { name: texts.spent, color: colors.spent, dash: [8, 4], ...valuesOf(subject, ({ spent }) => spent) },
    {
      name: texts.reserve,
      color: colors.reserve,
      dash: [2, 4],
      ...valuesOf(subject, (wave) => wave.goldAtLaunch),
    },
  ];
}

/** Both versions share the stored one's unit, or a change to every wave would not show. */
function raceTraces(subject: Subject): Trace[] {
  const fromOne = (figure: "threat" | "defence") => {
    const unit = (subject.before ?? subject.ledger).waves.map((wave) => wave[figure]).find(Boolean) ?? 1;
    return valuesOf(subject, (wave) => (wave[figure] ?? 0) / unit);
  };
  return [
    { name: texts.threat, color: colors.threat, ...fromOne("threat") },
    { name: texts.defence, color: colors.defence, dash: [8, 4], ...fromOne("defence") },
  ];
}

function damageTraces(subject: Subject, content: Content): Trace[] {
  const waves = [...subject.ledger.waves, ...(subject.before?.waves ?? [])];
  const dealers = new Set(waves.flatMap(({ damage }) => Object.keys(damage)));
  const shareOf = (id: string, { damage }: WaveLedger) =>
    (100 * (damage[id] ?? 0)) / (Object.values(damage).reduce((sum, dealt) => sum + dealt, 0) || 1);
  return [...new Set([...Object.keys(dealerColors), ...dealers])]
    .filter((id) => dealers.has(id))
    .map((id) => ({
      name: id === "meteore" ? texts.meteor : characterName(content, id),
      color: dealerColors[id] ?? otherDealerColor,
      ...valuesOf(subject, (wave) => shareOf(id, wave)),
    }));
}

/** With the name of the game that the last three are about. */
export function plotsOf(survey: Survey, viewpoint: Viewpoint): { detailed: string; plots: Plot[] } {
  const subjects = subjectsOf(survey, viewpoint);
  const detailed = subjects.find(({ id }) => id === viewpoint.detailed) ?? subjects[0];
  if (!detailed) return { detailed: "", plots: [] };
  const wavesOf = (shown: Subject[]) =>
    Math.max(
      survey.level.waves ?? 1,
      ...shown.flatMap(({ ledger, before }) => [ledger.waves.length, before?.waves.length ?? 0]),
    );
  const crosses = [false, true].flatMap((isReal) =>
    lossesIn(subjects.filter((subject) => subject.isReal === isReal).map(({ ledger }) => ledger)).map(
      (losses) => ({ ...losses, isReal }),
    ),
  );
  const plot = (id: Plot["id"], shape: Plot["shape"], traces: Trace[], format: Plot["format"]): Plot => ({
    ...{ id, shape, traces, format },
    waves: wavesOf(id === "reach" ? subjects : [detailed]),
    title: texts[`${id}Title`],
    unit: texts[`${id}Unit`],
    help: texts[`${id}Help`],
  });
  return {
    detailed: detailed.name,
    plots: [
      {
        ...plot("reach", "lines", reachTraces(subjects, detailed), (cells) => formatNumber(cells, 1)),
        crosses,
      },
      plot("gold", "lines", goldTraces(detailed), (coins) => formatNumber(coins, 0)),
      plot(
        "race",
        "logarithmic",
        raceTraces(detailed),
        (times) => `×${formatNumber(times, times < 1 ? 2 : 1)}`,
      ),
      plot("damage", "stack", damageTraces(detailed, viewpoint.content), (share) =>
        texts.percent(Math.round(share)),
      ),
    ],
  };
}

/** One for each trace that is drawn, or for each crowd. */
export function legendOf({ traces }: Plot): Trace[] {
  const named = traces
    .filter(({ look }) => look !== "told")
    .map((trace) => ({ ...trace, name: trace.family ?? trace.name }));
  return named.filter(({ name }, index) => named.findIndex((other) => other.name === name) === index);
}
