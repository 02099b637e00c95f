import { useComputed } from "@preact/signals";
import { AutoTune } from "games/gardiens/web/workshop/balance/auto_tune";
import { Chart, PlotTable } from "games/gardiens/web/workshop/balance/chart";
import type { BalanceDesk } from "games/gardiens/web/workshop/balance/desk";
import { Advice, Players, RealGames } from "games/gardiens/web/workshop/balance/findings";
import { LevelPicker } from "games/gardiens/web/workshop/balance/level_picker";
import { type Plot, plotsOf, type Viewpoint } from "games/gardiens/web/workshop/balance/plots";
import { reviewsOf } from "games/gardiens/web/workshop/balance/reviews";
import { Settings } from "games/gardiens/web/workshop/balance/settings";
import { headlineOf, standingOf } from "games/gardiens/web/workshop/balance/standing";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { Was } from "games/gardiens/web/workshop/balance/was";
import { aimName } from "games/gardiens/web/workshop/frame/balance_words";
import { JobFailure } from "games/gardiens/web/workshop/frame/job_failure";
import { StandingMark } from "games/gardiens/web/workshop/frame/measures";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { WorkshopPage } from "games/gardiens/web/workshop/frame/workshop_page";
import { useState } from "preact/hooks";
import { inLanguage } from "web/language";

interface DeskProps {
  desk: BalanceDesk;
}

function viewpointOf({ content, book, detailed, showsOldGames }: BalanceDesk): Viewpoint {
  return {
    content,
    version: book.shownVersion.value,
    detailed: detailed.value,
    showsOldGames: showsOldGames.value,
  };
}

function Heading({ desk }: DeskProps) {
  const level = desk.level.value;
  const balances = desk.balances.value[level.id];
  const shown = balances?.[desk.book.shownVersion.value];
  return (
    <div class="level-heading" aria-busy={!desk.isFresh.value}>
      <h2>{inLanguage(level.name)}</h2>
      {shown && (
        <p data-measure="verdict">
          <StandingMark standing={standingOf(shown)} />{" "}
          <Was now={headlineOf(shown)} before={headlineOf(balances.before)} />
        </p>
      )}
      {shown?.target && (
        <p class="aside">{shown.met ? texts.targetMet : texts.aimsFor(aimName(shown.target))}</p>
      )}
    </div>
  );
}

function Tables({ plots }: { plots: Plot[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="panel plot-tables" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{texts.asTables}</summary>
      {isOpen && plots.map((plot) => <PlotTable key={plot.id} plot={plot} />)}
    </details>
  );
}

function Charts({ desk }: DeskProps) {
  const drawn = useComputed(() => desk.survey.value && plotsOf(desk.survey.value, viewpointOf(desk))).value;
  const pick = (wave: number) => {
    desk.tunedWave.value = wave;
  };
  if (!drawn || desk.survey.value?.level !== desk.level.value)
    return <p class="charts charts-awaited aside">{frameTexts.working}</p>;
  return (
    <>
      <div class="charts">
        {drawn.plots.map((plot) => (
          <Chart key={plot.id} plot={plot} about={plot.id === "reach" ? "" : drawn.detailed} onPick={pick} />
        ))}
      </div>
      <Tables plots={drawn.plots} />
    </>
  );
}

function Findings({ desk }: DeskProps) {
  const level = desk.level.value;
  const balances = desk.balances.value[level.id];
  const survey = desk.survey.value;
  if (!balances) return null;
  return (
    <>
      <section class="panel verdict" aria-busy={!desk.isJudged(level)}>
        <h2>{texts.advice}</h2>
        <Advice {...{ desk, balances }} />
        <AutoTune {...{ desk, level }} isMet={balances.after.met} />
      </section>
      <Players {...{ desk, balances }} />
      <RealGames desk={desk} games={survey?.level === level ? survey.games : undefined} />
    </>
  );
}

export function BalancePage({ desk }: DeskProps) {
  return (
    <WorkshopPage
      tool="equilibrage"
      book={desk.book}
      choices={
        <>
          <LevelPicker desk={desk} />
          <Heading desk={desk} />
        </>
      }
      reviews={reviewsOf(desk, () => viewpointOf(desk))}
      settings={<Settings desk={desk} />}
    >
      <JobFailure failure={desk.work.failure.value} />
      <Charts desk={desk} />
      <Findings desk={desk} />
    </WorkshopPage>
  );
}
