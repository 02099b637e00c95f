import type { RankedScore } from "games/gardiens/web/online/leaderboard";
import { Icon } from "games/gardiens/web/theme/icon";
import { useEffect, useRef } from "preact/hooks";
import { catalogue, formatNumber } from "web/language";
import "./score_table.css";

const texts = catalogue({
  fr: {
    place: "N°",
    nickname: "Pseudo",
    anonymous: "Anonyme",
    waves: "Vagues",
    kills: "Monstres",
    watch: "Revoir",
  },
  en: {
    place: "No.",
    nickname: "Nickname",
    anonymous: "Anonymous",
    waves: "Waves",
    kills: "Monsters",
    watch: "Watch",
  },
});

/** In any script, without turning the line round it. */
export function Nickname({ name }: { name: string }) {
  return <bdi>{name || texts.anonymous}</bdi>;
}

/** A new tab, so that the card it is on stays open. */
function WatchLink({ game, nickname }: { game: string; nickname: string }) {
  return (
    <a
      class="watch-link"
      href={`revoir.html?${new URLSearchParams({ partie: game })}`}
      target="_blank"
      aria-label={`${texts.watch} ${nickname}`}
      rel="noopener"
    >
      <Icon name="play" /> <span>{texts.watch}</span>
    </a>
  );
}

/** `ownPlace`, from 1, is the line to pick out. */
export function ScoreTable({ scores, ownPlace }: { scores: RankedScore[]; ownPlace?: number | undefined }) {
  const ownRow = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    ownRow.current?.scrollIntoView({ block: "nearest" });
  }, [ownPlace, scores.length]);
  const hasGames = scores.some(({ game }) => game);
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>{texts.place}</th>
          <th>{texts.nickname}</th>
          <th>{texts.waves}</th>
          <th>{texts.kills}</th>
          {hasGames && <td />}
        </tr>
      </thead>
      <tbody>
        {scores.map(({ nickname, waves, kills, game }, index) => (
          <tr key={index} ref={index + 1 === ownPlace ? ownRow : null} aria-current={index + 1 === ownPlace}>
            <td>{index + 1}</td>
            <td>
              <Nickname name={nickname} />
            </td>
            <td>{formatNumber(waves)}</td>
            <td>{formatNumber(kills)}</td>
            {hasGames && <td>{game && <WatchLink game={game} nickname={nickname} />}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
