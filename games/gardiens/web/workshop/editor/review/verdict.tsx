// Who wins the level, after every edit.
import { characterName } from "games/gardiens/web/module/profiles";
import { ChoiceField, Face, Section } from "games/gardiens/web/workshop/editor/form/fields";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { listAt } from "games/gardiens/web/workshop/editor/state/sheet";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import {
  aimName,
  playerName,
  verdictName,
  wordFate,
  wordFinding,
} from "games/gardiens/web/workshop/frame/balance_words";
import { StandingMark } from "games/gardiens/web/workshop/frame/measures";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import type { Balance, PlayerRecord } from "games/gardiens/web/workshop/module/judging/calls";

function Summary({ balance: { verdict, target, met, players } }: { balance: Balance }) {
  const [best] = players;
  if (!verdict || !target) {
    return (
      <>
        <strong>{texts.arena}</strong>{" "}
        <span>{best && `${playerName(best.id)} · ${wordFate(best, true)}`}</span>
      </>
    );
  }
  return (
    <>
      <StandingMark standing={met ? "good" : "warning"} />
      <strong>{verdictName(verdict)}</strong>{" "}
      <span>{met ? texts.aimMet : texts.aimMissed(aimName(target))}</span>
    </>
  );
}

/** Always in sight. It leads to the details. */
export function VerdictLine() {
  const { draft, judge, chosenTab } = useEditor();
  const { value, isBusy, progress, failure } = judge.verdict;
  const words = () => {
    const { errors } = draft.report.value;
    if (errors.length > 0) return <span>{texts.mendFirst(errors.length)}</span>;
    if (failure.value) return <span>{frameTexts.failed}</span>;
    return value.value ? <Summary balance={value.value} /> : <span>{texts.judging}</span>;
  };
  return (
    <button
      type="button"
      class="verdict-line"
      aria-busy={isBusy.value}
      style={{ "--progress": isBusy.value ? progress.value : 0 }}
      onClick={() => {
        chosenTab.value = "balance";
      }}
    >
      {words()}
    </button>
  );
}

function Player({ record, isArena, most }: { record: PlayerRecord; isArena: boolean; most: number }) {
  const { judge } = useEditor();
  const watch = () => judge.watch(record.id);
  const leave = () => judge.watch(undefined);
  const held = record.waves.reduce((sum, waves) => sum + waves, 0) / record.waves.length;
  return (
    <li>
      <button
        type="button"
        class="player"
        data-wins={record.wins === record.waves.length}
        aria-pressed={judge.defence.value?.player === record.id}
        style={{ "--weight": Math.min(1, held / most) }}
        onMouseEnter={watch}
        onMouseLeave={leave}
        onFocus={watch}
        onBlur={leave}
        onClick={watch}
      >
        <span>{playerName(record.id)}</span> <span class="aside">{wordFate(record, isArena)}</span>
      </button>
    </li>
  );
}

function Details({ balance }: { balance: Balance }) {
  const { content, draft } = useEditor();
  const { players, beginners, advice } = balance;
  const isArena = balance.verdict === null;
  const most = isArena
    ? Math.max(1, ...players.flatMap(({ waves }) => waves))
    : listAt(draft.level, ["vagues"]).length;
  return (
    <>
      {advice.length > 0 && (
        <ul class="findings" aria-label={texts.balanceAdvice}>
          {advice.map((finding, index) => (
            <li key={index}>{wordFinding(content, finding)}</li>
          ))}
        </ul>
      )}
      <Section title={texts.players}>
        <p class="aside">{texts.playersHelp}</p>
        <ul>
          {players.map((record) => (
            <Player key={record.id} {...{ record, isArena, most }} />
          ))}
        </ul>
      </Section>
      {beginners.length > 0 && (
        <Section title={texts.beginner}>
          {beginners.map(({ firstBuy, held, trials }) => (
            <p key={firstBuy} class="beginner">
              {firstBuy && <Face id={firstBuy} />}
              {firstBuy && texts.startingWith(characterName(content, firstBuy))}{" "}
              {texts.holdsFirstWave(held, trials)}
            </p>
          ))}
        </Section>
      )}
    </>
  );
}

export function VerdictPanel() {
  const editor = useEditor();
  const { draft, judge } = editor;
  const balance = draft.isSound.value ? judge.verdict.value.value : undefined;
  return (
    <>
      {draft.valueAt(["survie"]) !== true && (
        <div class="form-section">
          <ChoiceField keys={["difficulte"]} />
          <button
            type="button"
            class="button"
            disabled={!draft.isSound.value}
            onClick={() => editor.show({ name: "tune" })}
          >
            {texts.tune}
          </button>
        </div>
      )}
      <div class="verdict-details" aria-busy={judge.verdict.isBusy.value}>
        {balance ? <Details balance={balance} /> : <p class="aside">{texts.verdictHelp}</p>}
      </div>
    </>
  );
}
