// Each guardian alone against a file of each monster, as `recre gardiens dummy` measures it.
import { characterName } from "games/gardiens/web/module/profiles";
import type { BalanceDesk } from "games/gardiens/web/workshop/balance/desk";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { Was } from "games/gardiens/web/workshop/balance/was";
import type { DummyRow } from "games/gardiens/web/workshop/module/survey/calls";
import { formatNumber } from "web/language";

interface BenchLine {
  name: string;
  help?: string;
  guardian: string;
  figureOf(row: DummyRow): string;
}

const times = (factor: number | null) => (factor ? `×${formatNumber(factor)}` : "–");

function lifeTaken(row: DummyRow, monster: string): string {
  const share = row.monsters.find(({ id }) => id === monster)?.lifeShare;
  return share ? texts.percent(Math.round(100 * share)) : "–";
}

function longestHold({ monsters }: DummyRow): string {
  const hold = Math.max(...monsters.map((monster) => monster.hold));
  return times(hold > 1 ? hold : null);
}

function Bench({ desk, caption, lines }: { desk: BalanceDesk; caption: string; lines: BenchLine[] }) {
  const dummies = desk.dummies.value;
  if (!dummies) return null;
  const rowsOf = (rows: DummyRow[], guardian: string) => rows.filter(({ id }) => id === guardian);
  const shown = dummies[desk.book.shownVersion.value];
  return (
    <table class="figures test-bench" aria-busy={!desk.isFresh.value}>
      <caption>
        <strong>{texts.testBench}</strong>
        <p class="aside">{caption}</p>
      </caption>
      <thead>
        <tr>
          <td />
          {rowsOf(shown, lines[0]?.guardian ?? "").map(({ level }) => (
            <th key={level}>{texts.rank(level)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ name, help, guardian, figureOf }) => (
          <tr key={name}>
            <th scope="row">
              {name} {help && <small>{help}</small>}
            </th>
            {rowsOf(shown, guardian).map((row, index) => {
              const stored = rowsOf(dummies.before, guardian)[index];
              return (
                <td key={row.level}>
                  <Was now={figureOf(row)} before={stored && figureOf(stored)} />
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function GuardianBench({ desk, guardian }: { desk: BalanceDesk; guardian: string }) {
  const lines: BenchLine[] = [
    ...desk.content.monsters.map((monster) => ({
      name: characterName(desk.content, monster),
      guardian,
      figureOf: (row: DummyRow) => lifeTaken(row, monster),
    })),
    { name: texts.hold, help: texts.holdHelp, guardian, figureOf: longestHold },
    { name: texts.upgrade, help: texts.upgradeHelp, guardian, figureOf: (row) => times(row.upgradeReturn) },
  ];
  return <Bench {...{ desk, lines }} caption={texts.guardianBenchHelp} />;
}

export function MonsterBench({ desk, monster }: { desk: BalanceDesk; monster: string }) {
  const lines = desk.content.guardians.map((guardian) => ({
    name: characterName(desk.content, guardian),
    guardian,
    figureOf: (row: DummyRow) => lifeTaken(row, monster),
  }));
  return <Bench {...{ desk, lines }} caption={texts.monsterBenchHelp} />;
}
