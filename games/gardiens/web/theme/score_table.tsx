import type { Score } from "games/gardiens/web/store/scores";
import { useEffect, useRef } from "preact/hooks";
import { catalogue, formatNumber } from "web/language";
import "./score_table.css";

const texts = catalogue({
  fr: { place: "N°", nickname: "Pseudo", anonymous: "Anonyme", waves: "Vagues", kills: "Monstres" },
  en: { place: "No.", nickname: "Nickname", anonymous: "Anonymous", waves: "Waves", kills: "Monsters" },
});

/** `ownPlace`, from 1, is the line to pick out. */
export function ScoreTable({ scores, ownPlace }: { scores: Score[]; ownPlace?: number }) {
  const ownRow = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    ownRow.current?.scrollIntoView({ block: "nearest" });
  }, [ownPlace]);
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>{texts.place}</th>
          <th>{texts.nickname}</th>
          <th>{texts.waves}</th>
          <th>{texts.kills}</th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score, index) => (
          <tr key={index} ref={index + 1 === ownPlace ? ownRow : null} aria-current={index + 1 === ownPlace}>
            <td>{index + 1}</td>
            <td>
              <bdi>{score.nickname || texts.anonymous}</bdi>
            </td>
            <td>{formatNumber(score.waves)}</td>
            <td>{formatNumber(score.kills)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
