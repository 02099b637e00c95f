// visites.html: how many people come, for the host. No other page links to it.
import { computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import { formatNumber } from "web/language";
import { askServer, type Reply } from "web/online/api";
import { isCounted } from "web/online/visits";
import { commonTexts } from "web/texts";
import { HomeLink } from "web/ui/home_link";
import { LanguageSwitch } from "web/ui/language_switch";
import { Loading, Message } from "web/ui/status";
import { StorageNotice } from "web/ui/storage_notice";
import { DailyChart } from "web/visits/daily_chart";
import { type Breakdown, rankingOf, sumOf, totalOf, type Visits } from "web/visits/days";
import { Ranking } from "web/visits/ranking";
import { texts } from "web/visits/texts";
import "./visits.css";

const periods = [7, 30, 90];
const breakdowns: Breakdown[] = ["pages", "niveaux", "sources", "pays", "navigateurs", "systemes"];

const period = signal(30);
const reply = signal<Reply<Visits> | undefined>(undefined);
const visits = computed(() =>
  reply.value?.kind === "answer"
    ? { ...reply.value.value, jours: reply.value.value.jours.slice(-period.value) }
    : undefined,
);

async function load(): Promise<void> {
  reply.value = undefined;
  reply.value = await askServer<Visits>(`api/visites?jours=${Math.max(...periods)}`);
}

function Totals({ jours }: Visits) {
  const totals = [
    [texts.visiteurs, totalOf(jours, "visiteurs")],
    [texts.joueurs, totalOf(jours, "joueurs")],
    [texts.parties, totalOf(jours, "parties")],
    [texts.pagesOpened, sumOf(rankingOf(jours, "pages"))],
  ] as const;
  return (
    <dl class="totals">
      {totals.map(([name, total]) => (
        <div key={name} class="panel">
          <dt class="aside">{name}</dt>
          <dd>{formatNumber(total)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Dashboard({ shown }: { shown: Visits }) {
  return (
    <div class="visits">
      <header>
        <h1>{texts.title}</h1>
        <fieldset aria-label={texts.period}>
          {periods.map((days) => (
            <button
              key={days}
              type="button"
              class="button"
              aria-pressed={period.value === days}
              onClick={() => {
                period.value = days;
              }}
            >
              {texts.days(days)}
            </button>
          ))}
        </fieldset>
        <LanguageSwitch />
        <HomeLink />
      </header>
      <main>
        <Totals {...shown} />
        <DailyChart days={shown.jours} />
        {breakdowns.map((breakdown) => (
          <Ranking key={breakdown} visits={shown} breakdown={breakdown} />
        ))}
      </main>
      <footer>
        <label class="check">
          <input
            type="checkbox"
            checked={!isCounted.value}
            onChange={(event) => isCounted.set(!event.currentTarget.checked)}
          />
          {texts.doNotCount}
        </label>
        <p class="aside">{texts.privacy}</p>
      </footer>
      <StorageNotice />
    </div>
  );
}

function Trouble({ failure }: { failure: Reply<Visits> }) {
  if (failure.kind === "none") {
    return (
      <Message title={texts.noServerTitle}>
        <p>{texts.noServer}</p>
      </Message>
    );
  }
  const retry = (
    <button type="button" class="button primary" onClick={load}>
      {commonTexts.retry}
    </button>
  );
  return (
    <Message
      title={failure.kind === "refused" ? texts.refusedTitle : commonTexts.offlineTitle}
      actions={retry}
    >
      <p>{failure.kind === "refused" ? failure.message : commonTexts.offlineHelp}</p>
    </Message>
  );
}

function Page() {
  if (visits.value) return <Dashboard shown={visits.value} />;
  return reply.value ? <Trouble failure={reply.value} /> : <Loading />;
}

effect(() => {
  document.title = `${texts.title} · Récré`;
});
render(<Page />, document.body);
load();
