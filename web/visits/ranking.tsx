import { formatNumber, language } from "web/language";
import { type Breakdown, rankingOf, sumOf, type Visits } from "web/visits/days";
import { texts } from "web/visits/texts";

const linesShown = 8;
/** Where the server counts what it has no name, or no more room, for. */
const unnamed = "autres";

function nameOf(breakdown: Breakdown, name: string): string {
  const isCountry = breakdown === "pays" && /^[A-Z]{2}$/.test(name);
  return (isCountry && new Intl.DisplayNames(language.value, { type: "region" }).of(name)) || name;
}

/** A bar for each of the most frequent names. */
export function Ranking({ visits, breakdown }: { visits: Visits; breakdown: Breakdown }) {
  const everything = rankingOf(visits.jours, breakdown);
  const named = everything.filter(([name]) => name !== unnamed);
  const lines = named.slice(0, linesShown).map(([name, count]) => ({ name: nameOf(breakdown, name), count }));
  const rest = sumOf(everything) - sumOf(named.slice(0, linesShown));
  if (rest > 0) lines.push({ name: texts.others, count: rest });
  const most = Math.max(...lines.map(({ count }) => count));
  const lacksCountries = breakdown === "pays" && !visits.paysConnus;
  return (
    <section class="panel" aria-label={texts[breakdown]}>
      <h2>{texts[breakdown]}</h2>
      <ul class="ranking">
        {lines.map(({ name, count }) => (
          <li key={name} style={{ "--share": count / most }}>
            <bdi>{name}</bdi> <span>{formatNumber(count)}</span>
          </li>
        ))}
      </ul>
      {lacksCountries && <p class="aside">{texts.noCountries}</p>}
      {!lacksCountries && lines.length === 0 && <p class="aside">{texts.nothing}</p>}
    </section>
  );
}
