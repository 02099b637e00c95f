// An arena's best scores, as a table or as a line of three.
import { leaderboardOf } from "games/gardiens/web/online/leaderboard";
import { onlineTexts as texts } from "games/gardiens/web/online/texts";
import { Icon } from "games/gardiens/web/theme/icon";
import { Nickname, ScoreTable } from "games/gardiens/web/theme/score_table";
import "./leaders.css";

function OfflineMark() {
  return (
    <p class="offline-mark">
      <b>
        <Icon name="warning" /> {texts.offline}
      </b>{" "}
      {texts.offlineHelp}
    </p>
  );
}

export function Leaders({ arena, ownPlace }: { arena: string; ownPlace?: number | undefined }) {
  const { source, scores } = leaderboardOf(arena);
  return (
    <div class="leaders" aria-busy={source.value === "loading"}>
      {source.value === "offline" && <OfflineMark />}
      {scores.length > 0 ? (
        <ScoreTable scores={scores} ownPlace={ownPlace} />
      ) : (
        <p>{source.value === "loading" ? texts.loading : texts.noScore}</p>
      )}
    </div>
  );
}

export function Podium({ arena }: { arena: string }) {
  const { source, scores } = leaderboardOf(arena);
  return (
    <section class="well top-three" aria-label={texts.leaders}>
      <Icon name="trophy" />
      {scores.length === 0 && <p>{source.value === "loading" ? texts.loading : texts.noScore}</p>}
      <ol>
        {scores.slice(0, 3).map(({ nickname, waves }, index) => (
          <li key={index}>
            {index + 1}. <Nickname name={nickname} /> <span>{texts.waves(waves)}</span>
          </li>
        ))}
      </ol>
      {source.value === "offline" && <b class="offline-mark">{texts.offline}</b>}
    </section>
  );
}
