// Under the charts: the verdict's advice, the simulated players, the beginner and the real games.
import { characterName } from "games/gardiens/web/module/profiles";
import { sharedGameAddress } from "games/gardiens/web/replay/source";
import type { BalanceDesk } from "games/gardiens/web/workshop/balance/desk";
import { gameName } from "games/gardiens/web/workshop/balance/plots";
import { type RealGame, wallsIn } from "games/gardiens/web/workshop/balance/real_games";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { Was } from "games/gardiens/web/workshop/balance/was";
import {
  playerName,
  wordFate,
  wordFinding,
  wordReport,
} from "games/gardiens/web/workshop/frame/balance_words";
import { Check } from "games/gardiens/web/workshop/frame/inputs";
import { StandingMark } from "games/gardiens/web/workshop/frame/measures";
import type { Versions } from "games/gardiens/web/workshop/frame/workbook";
import type { Balance } from "games/gardiens/web/workshop/module/judging/calls";
import type { Ledger } from "games/gardiens/web/workshop/module/survey/calls";
import type { ComponentChildren } from "preact";

interface FindingsProps {
  desk: BalanceDesk;
  balances: Versions<Balance>;
}

function DetailButton({
  desk,
  id,
  children,
}: {
  desk: BalanceDesk;
  id: string;
  children: ComponentChildren;
}) {
  const detail = () => {
    desk.detailed.value = id;
    document.querySelector(".charts")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <button
      type="button"
      class="detail"
      aria-pressed={desk.detailed.value === id}
      title={texts.detail}
      onClick={detail}
    >
      {children}
    </button>
  );
}

export function Advice({ desk, balances }: FindingsProps) {
  const { advice } = balances[desk.book.shownVersion.value];
  if (advice.length === 0) return <p class="aside">{texts.noAdvice}</p>;
  return (
    <ul class="advice">
      {advice.map((problem, index) => (
        <li key={index}>
          <StandingMark standing="warning" /> {wordFinding(desk.content, problem)}
        </li>
      ))}
    </ul>
  );
}

export function Players({ desk, balances }: FindingsProps) {
  const { players, beginners, verdict } = balances[desk.book.shownVersion.value];
  const isArena = verdict === null;
  const wins = (record: Balance["players"][number]) => `${record.wins}/${record.waves.length}`;
  const held = (record: Balance["beginners"][number]) => `${record.held}/${record.trials}`;
  return (
    <section class="panel players" aria-busy={!desk.isJudged(desk.level.value)}>
      <h2>{texts.simulatedPlayers}</h2>
      <table>
        <thead>
          <tr>
            <th>{texts.player}</th>
            {!isArena && <th>{texts.successes}</th>}
            <th>{texts.outcome}</th>
          </tr>
        </thead>
        <tbody>
          {players.map((record) => {
            const stored = balances.before.players.find(({ id }) => id === record.id);
            return (
              <tr key={record.id} data-player={record.id}>
                <th scope="row">
                  <DetailButton desk={desk} id={record.id}>
                    {playerName(record.id)}
                  </DetailButton>
                </th>
                {!isArena && (
                  <td>
                    <Was now={wins(record)} before={stored && wins(stored)} />
                  </td>
                )}
                <td>
                  <Was now={wordFate(record, isArena)} before={stored && wordFate(stored, isArena)} />
                </td>
              </tr>
            );
          })}
          {beginners.map((record) => {
            const { firstBuy } = record;
            const stored = balances.before.beginners.find((other) => other.firstBuy === firstBuy);
            const guardian = characterName(desk.content, firstBuy ?? "");
            return (
              <tr key={firstBuy} title={texts.beginnerHelp}>
                <th scope="row">{wordReport(firstBuy ? "beginner-with" : "beginner", { guardian })}</th>
                <td>
                  <Was now={held(record)} before={stored && held(stored)} />
                </td>
                <td>{wordReport("holds-first-wave")}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

function wordEnding({ ending, wavesHeld }: Ledger): string {
  return ending === "won" ? texts.won : texts[ending](wavesHeld + 1);
}

function WhatIf({ game: { played, whatIf } }: { game: RealGame }) {
  const departures = (["late", "dropped", "replaced"] as const)
    .filter((kind) => whatIf.departures[kind] > 0)
    .map((kind) => texts[kind](whatIf.departures[kind]));
  const ending = wordEnding(whatIf);
  return (
    <span class="was">
      {ending === wordEnding(played) ? ending : <ins>{ending}</ins>} <small>{departures.join(", ")}</small>
    </span>
  );
}

function GamesTable({ desk, games }: { desk: BalanceDesk; games: RealGame[] }) {
  const hasWhatIf = games.some(({ played, whatIf }) => played !== whatIf);
  return (
    <table>
      {hasWhatIf && <caption class="aside">{texts.whatIfHelp}</caption>}
      <thead>
        <tr>
          <th>{texts.player}</th>
          <th>{texts.outcome}</th>
          {hasWhatIf && <th>{texts.whatIf}</th>}
          <td />
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <tr key={game.id} data-game={game.id}>
            <th scope="row">
              <DetailButton desk={desk} id={game.id}>
                {gameName(game)}
              </DetailButton>
            </th>
            <td>
              {wordEnding(game.played)} {game.isOld && <small>{texts.underOldRules}</small>}
            </td>
            {hasWhatIf && <td>{!game.isOld && <WhatIf game={game} />}</td>}
            <td>
              <a class="detail" href={sharedGameAddress(game.id)}>
                {texts.watch}
              </a>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function NoGames({ desk, isReplayed }: { desk: BalanceDesk; isReplayed: boolean }) {
  const listing = desk.listing.value;
  if (listing === "none") return <p class="aside">{texts.noServer}</p>;
  if (listing !== "offline") {
    if (!isReplayed || listing === "loading") return <p class="aside">{texts.replaying}</p>;
    if (desk.gamesListedFor(desk.level.value).length === 0) return <p class="aside">{texts.noGames}</p>;
  }
  return (
    <p class="aside">
      {texts.serverSilent}{" "}
      <button type="button" class="button" onClick={() => desk.fetchListing()}>
        {texts.retry}
      </button>
    </p>
  );
}

export function RealGames({ desk, games }: { desk: BalanceDesk; games: RealGame[] | undefined }) {
  const old = games?.filter(({ isOld }) => isOld).length ?? 0;
  const shown = games?.filter(({ isOld }) => desk.showsOldGames.value || !isOld) ?? [];
  const walls = wallsIn(games ?? [], desk.book.shownVersion.value === "before" ? "played" : "whatIf");
  return (
    <section class="panel real-games" aria-busy={!desk.isFresh.value}>
      <header>
        <h2>{texts.realGames}</h2>
        {old > 0 && (
          <Check
            checked={desk.showsOldGames.value}
            onChange={(checked) => {
              desk.showsOldGames.value = checked;
            }}
          >
            {texts.oldRules(old)}
          </Check>
        )}
      </header>
      <ul class="advice">
        {walls.map(({ wave, count }) => (
          <li key={wave}>
            <StandingMark standing="bad" /> {texts.wall(wave, count)}
          </li>
        ))}
      </ul>
      {shown.length > 0 && <GamesTable desk={desk} games={shown} />}
      {!games?.length && <NoGames desk={desk} isReplayed={games !== undefined} />}
    </section>
  );
}
