// "Que régler ?": a slider for every number of the level and of numbers.json.
import { levelPath } from "games/gardiens/web/module/load";
import { characterName } from "games/gardiens/web/module/profiles";
import type { BalanceDesk } from "games/gardiens/web/workshop/balance/desk";
import { glossaryOf } from "games/gardiens/web/workshop/balance/glossary";
import { numbersPath } from "games/gardiens/web/workshop/balance/surveyor";
import { GuardianBench, MonsterBench } from "games/gardiens/web/workshop/balance/test_bench";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { type ControlOptions, Controls } from "games/gardiens/web/workshop/frame/controls";
import { Select, Switch } from "games/gardiens/web/workshop/frame/inputs";
import { useMemo, useState } from "preact/hooks";
import type { FormField } from "web/module/form";

const topics = [
  "level",
  "guardian",
  "monster",
  "hero",
  "powers",
  "economy",
  "survival",
  "blessings",
] as const;

interface TopicProps {
  desk: BalanceDesk;
  options: ControlOptions;
}

/** A third of nothing is nothing: a value of 0 gets room to grow. */
function spanOf({ range, kind, pattern }: FormField, stored: number): [number, number] {
  const { min = 0, max = 1 } = range ?? {};
  if (pattern === "gardiens.<id>" || stored === 0) return [min, Math.min(max, Math.max(10, 3 * stored))];
  const third = kind === "integer" ? Math.floor(stored / 3) : stored / 3;
  return [Math.max(min, third), Math.min(max, 3 * stored)];
}

/** What a file leaves out is a feature that a guardian or a blessing does not have. */
function isTunable(field: FormField): boolean {
  if (field.children.length > 0) return field.children.some(isTunable);
  const isNumber = field.kind === "number" || field.kind === "integer";
  return isNumber && (field.isPresent || !/^(gardiens|benedictions)\.<id>\./.test(field.pattern));
}

function Part({ options, keys }: { options: ControlOptions; keys: string[] }) {
  return (
    <Controls
      {...options}
      shows={(field) => (field.keys.length > 1 || keys.includes(field.pattern)) && isTunable(field)}
    />
  );
}

function LevelSettings({ desk, options: shared }: TopicProps) {
  const options = { ...shared, path: levelPath(desk.level.value.id) };
  const waves = desk.book.fieldAt(options.path, ["vagues"])?.children ?? [];
  const chosen = Math.min(desk.tunedWave.value, waves.length - 1);
  return (
    <>
      <Part options={options} keys={["or"]} />
      <fieldset class="wave-picker">
        <legend>{texts.waveToTune}</legend>
        {waves.map(({ keys }, wave) => (
          <button
            key={wave}
            type="button"
            class="button"
            aria-pressed={wave === chosen}
            data-changed={desk.book.isChanged(options.path, keys)}
            onClick={() => {
              desk.tunedWave.value = wave;
            }}
          >
            {wave + 1}
          </button>
        ))}
      </fieldset>
      <Controls {...options} keys={["vagues", chosen]} />
      <Part options={options} keys={["gardiens"]} />
    </>
  );
}

function useCharacter(desk: BalanceDesk, name: string, ids: string[]) {
  const [id, onChoose] = useState(ids[0] ?? "");
  const options = ids.map((other) => [other, characterName(desk.content, other)] as const);
  return [id, <Select key={name} {...{ name, options, onChoose }} value={id} />] as const;
}

function GuardianSettings({ desk, options }: TopicProps) {
  const [guardian, choice] = useCharacter(desk, texts.guardian, desk.content.guardians);
  const [rank, setRank] = useState("0");
  const ranks = desk.content.characters[guardian]?.names.map(
    (_, index) => [`${index}`, texts.rank(index + 1)] as const,
  );
  const shows = (field: FormField) => field.pattern !== "gardiens.<id>.niveaux" && isTunable(field);
  return (
    <>
      <div class="workshop-choices">
        {choice}
        <Switch name={texts.guardianRank} value={rank} options={ranks ?? []} onChoose={setRank} />
      </div>
      <Controls {...options} keys={["gardiens", guardian, "niveaux", Number(rank)]} />
      <Controls {...options} keys={["gardiens", guardian]} shows={shows} />
      <GuardianBench {...{ desk, guardian }} />
    </>
  );
}

function MonsterSettings({ desk, options }: TopicProps) {
  const [monster, choice] = useCharacter(desk, texts.monster, desk.content.monsters);
  return (
    <>
      {choice}
      <Controls {...options} keys={["monstres", monster]} />
      <MonsterBench {...{ desk, monster }} />
    </>
  );
}

export function Settings({ desk }: { desk: BalanceDesk }) {
  const [topic, setTopic] = useState<(typeof topics)[number]>("level");
  const glossary = useMemo(() => glossaryOf(desk.content), [desk]);
  const options = {
    book: desk.book,
    path: numbersPath,
    glossary,
    spanOf,
    shows: isTunable,
    isFixed: () => true,
  };
  const panels = {
    level: <LevelSettings {...{ desk, options }} />,
    guardian: <GuardianSettings {...{ desk, options }} />,
    monster: <MonsterSettings {...{ desk, options }} />,
    hero: <Controls {...options} keys={["heros"]} />,
    powers: <Controls {...options} keys={["pouvoirs"]} />,
    economy: <Part options={options} keys={["economie", "combat"]} />,
    survival: <Controls {...options} keys={["survie"]} />,
    blessings: <Part options={options} keys={["benedictions"]} />,
  };
  return (
    <>
      <div class="topic">
        <h2>{texts.whatToTune}</h2>
        <Select
          name={texts.whatToTune}
          value={topic}
          options={topics.map((id) => [id, texts[id]] as const)}
          onChoose={(chosen) => setTopic(chosen)}
        />
      </div>
      {panels[topic]}
    </>
  );
}
