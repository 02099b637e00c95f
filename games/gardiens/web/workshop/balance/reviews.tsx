// The full tour, and the two sheets.
import type { Level } from "games/gardiens/web/module/types";
import type { BalanceDesk, Survey } from "games/gardiens/web/workshop/balance/desk";
import { drawPlot } from "games/gardiens/web/workshop/balance/draw_plot";
import { legendOf, type Plot, plotsOf, type Viewpoint } from "games/gardiens/web/workshop/balance/plots";
import { type RealGame, wallsIn } from "games/gardiens/web/workshop/balance/real_games";
import { headlineOf, standingOf } from "games/gardiens/web/workshop/balance/standing";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { aimName } from "games/gardiens/web/workshop/frame/balance_words";
import type { SheetCell } from "games/gardiens/web/workshop/frame/contact_sheet";
import { breathe, type Run } from "games/gardiens/web/workshop/frame/latest";
import { StandingMark } from "games/gardiens/web/workshop/frame/measures";
import type { Findings, Review } from "games/gardiens/web/workshop/frame/reviews";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { type Version, type Versions, versions } from "games/gardiens/web/workshop/frame/workbook";
import type { Balance } from "games/gardiens/web/workshop/module/judging/calls";
import { formatNumber, inLanguage } from "web/language";

interface Stop {
  level: Level;
  balances: Versions<Balance>;
  games?: RealGame[];
}

const cell = { width: 580, height: 215, legendHeight: 26 };

function TourCell({ stop: { balances, games = [] }, version }: { stop: Stop; version: Version }) {
  const balance = balances[version];
  const faults = [
    ...(balance.advice.some(({ code }) => code.startsWith("beginner-")) ? [texts.beginnerTrap] : []),
    ...wallsIn(games, version === "before" ? "played" : "whatIf").map(({ wave, count }) =>
      texts.wall(wave, count),
    ),
  ];
  return (
    <td data-version={version}>
      <span data-fault={!balance.met}>
        <StandingMark standing={standingOf(balance)} /> {headlineOf(balance)}
      </span>{" "}
      {balance.closest ? <small>{texts.margin(formatNumber(balance.closest, 1))}</small> : null}
      {faults.map((fault) => (
        <p key={fault} data-fault>
          {fault}
        </p>
      ))}
    </td>
  );
}

function TourTable({ desk, stops }: { desk: BalanceDesk; stops: Stop[] }) {
  return (
    <table class="tour">
      <thead>
        <tr>
          <th>{texts.levelName}</th>
          <th>{texts.target}</th>
          <th>{texts.realGames}</th>
          {versions.map((version) => (
            <th key={version}>{frameTexts[version]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {stops.map((stop) => (
          <tr key={stop.level.id} data-level={stop.level.id}>
            <th scope="row">{inLanguage(stop.level.name)}</th>
            <td>{stop.level.waves === null ? "–" : aimName(stop.level.difficulty)}</td>
            <td>{desk.gamesListedFor(stop.level).length}</td>
            {versions.map((version) => (
              <TourCell key={version} {...{ stop, version }} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every verdict first, since real games may have to be downloaded. */
async function tour(desk: BalanceDesk, run: Run<Findings>): Promise<undefined> {
  const stops: Stop[] = [];
  const silent = { isStale: run.isStale, report: () => undefined };
  const show = (steps: number) => {
    run.show({ table: <TourTable desk={desk} stops={[...stops]} /> });
    run.report(steps / (2 * desk.levels.length));
  };
  for (const level of desk.levels) {
    const balances = await desk.judge(level, silent);
    if (!balances) return;
    show(stops.push({ level, balances }));
  }
  for (const [index, stop] of stops.entries()) {
    stop.games = await desk.replay(stop.level, silent, false);
    if (stop.games.length > 0) show(stops.length + index + 1);
  }
}

async function cellOf(plot: Plot, caption: string, peers: Plot[]): Promise<SheetCell> {
  const chart = drawPlot(plot, cell, peers);
  await breathe();
  const picture = Object.assign(document.createElement("canvas"), {
    width: cell.width,
    height: cell.height + cell.legendHeight,
  });
  const pen = picture.getContext("2d");
  if (pen) {
    const theme = getComputedStyle(document.body);
    pen.drawImage(chart.ctx.canvas, 0, 0, cell.width, cell.height);
    pen.font = `12px ${theme.fontFamily}`;
    let left = 0;
    for (const { name, color } of legendOf(plot)) {
      pen.fillStyle = color;
      pen.fillRect(left, cell.height + 8, 10, 10);
      pen.fillStyle = theme.color;
      pen.fillText(name, left + 14, cell.height + 17);
      left += pen.measureText(name).width + 24;
    }
  }
  chart.destroy();
  return { picture, caption: [`${plot.title} (${plot.unit})`, caption] };
}

export function reviewsOf(desk: BalanceDesk, viewpoint: () => Viewpoint): Review[] {
  const sheet = (suffix: string, partsOf: (survey: Survey) => [Plot, string][]) => async () => {
    const survey = desk.survey.peek();
    if (!survey) return undefined;
    const cells: SheetCell[] = [];
    const parts = partsOf(survey);
    for (const [plot, caption] of parts) {
      const peers = parts.map(([other]) => other).filter(({ id }) => id === plot.id);
      cells.push(await cellOf(plot, caption, peers));
    }
    const { id, name } = survey.level;
    return {
      sheets: [{ fileName: `equilibrage-${id}${suffix}`, title: inLanguage(name), columns: 2, cells }],
    };
  };
  const fourCharts = (survey: Survey) => {
    const { detailed, plots } = plotsOf(survey, viewpoint());
    return plots.map((plot): [Plot, string] => [plot, detailed]);
  };
  const sideBySide = (survey: Survey) =>
    (["reach", "race"] as const).flatMap((id) =>
      versions.flatMap((version) => {
        const balance = desk.balances.peek()[survey.level.id]?.[version];
        const caption = [frameTexts[version], balance && headlineOf(balance)].filter(Boolean).join(" · ");
        const { plots } = plotsOf(survey, { ...viewpoint(), version });
        return plots.filter((plot) => plot.id === id).map((plot): [Plot, string] => [plot, caption]);
      }),
    );
  return [
    { name: frameTexts.tour, work: (run) => tour(desk, run) },
    { name: frameTexts.sheet, work: sheet("", fourCharts) },
    { name: texts.beforeAndAfter, work: sheet("-avant-apres", sideBySide) },
  ];
}
