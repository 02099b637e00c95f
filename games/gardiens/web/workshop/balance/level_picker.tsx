import { levelPath } from "games/gardiens/web/module/load";
import type { Level } from "games/gardiens/web/module/types";
import type { BalanceDesk } from "games/gardiens/web/workshop/balance/desk";
import { standingOf } from "games/gardiens/web/workshop/balance/standing";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { StandingMark } from "games/gardiens/web/workshop/frame/measures";
import { inLanguage } from "web/language";

function LevelButton({ desk, level, number }: { desk: BalanceDesk; level: Level; number: number }) {
  const balance = desk.balances.value[level.id]?.[desk.book.shownVersion.value];
  const games = desk.gamesListedFor(level).length;
  const name = inLanguage(level.name);
  return (
    <button
      type="button"
      class="button level"
      title={`${name} · ${texts.gamesPlayed(games)}`}
      data-level={level.id}
      data-changed={desk.book.changedPaths.value.includes(levelPath(level.id))}
      aria-busy={!desk.isJudged(level)}
      aria-current={level === desk.level.value}
      onClick={() => desk.choose(level)}
    >
      <span aria-hidden="true">{number}</span>
      <span class="visually-hidden">{name}</span>
      {balance ? <StandingMark standing={standingOf(balance)} /> : <span class="standing pending" />}
      {games > 0 && (
        <span class="game-count" role="img" aria-label={texts.gamesPlayed(games)}>
          {games}
        </span>
      )}
    </button>
  );
}

export function LevelPicker({ desk }: { desk: BalanceDesk }) {
  return (
    <div class="level-picker">
      {desk.shelves.map(({ name, levels }, shelf) => (
        <fieldset key={shelf}>
          <legend>{name()}</legend>
          {levels.map((level, index) => (
            <LevelButton key={level.id} {...{ desk, level }} number={index + 1} />
          ))}
        </fieldset>
      ))}
    </div>
  );
}
