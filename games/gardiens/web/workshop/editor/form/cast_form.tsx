// Who the level offers and when, and what it teaches.
import { characterName } from "games/gardiens/web/module/profiles";
import { Face, Place, Section } from "games/gardiens/web/workshop/editor/form/fields";
import { choiceName, fieldNames } from "games/gardiens/web/workshop/editor/names";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { listAt, numberAt } from "games/gardiens/web/workshop/editor/state/sheet";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import { Check, NumberBox } from "games/gardiens/web/workshop/frame/inputs";
import type { ComponentChild } from "preact";
import { edited, valueAt } from "web/json_edits";

function Arrival({ id }: { id: string }) {
  const { draft, content } = useEditor();
  const keys = ["gardiens", id];
  // A file with no list offers them all. It gets its list at the first change.
  const everyone = Object.fromEntries(
    content.guardians.map((other) => [other, draft.limits.fallback(["gardiens", other])]),
  );
  const arrivals = valueAt(draft.level, ["gardiens"]) ?? everyone;
  const wave = valueAt(arrivals, [id]) ?? undefined;
  const set = (value?: number) =>
    draft.set(["gardiens"], edited(arrivals, value ? { keys: [id], value } : { keys: [id] }));
  const name = characterName(content, id);
  const range = draft.limits.range(keys);
  return (
    <Place keys={keys} class="arrival">
      <Check checked={wave !== undefined} onChange={(isOffered) => set(isOffered ? range.min : undefined)}>
        <Face id={id} /> {name}
      </Check>
      {wave !== undefined && (
        <>
          <span class="aside">{texts.fromWave}</span>
          <NumberBox
            name={texts.arrivalOf(name)}
            value={numberAt(arrivals, [id])}
            {...range}
            isWhole
            onInput={set}
          />
        </>
      )}
    </Place>
  );
}

function TickList({ list, label }: { list: "lecons" | "presenter"; label(choice: string): ComponentChild }) {
  const { draft } = useEditor();
  const keys = ["didacticiel", list];
  const ticked = listAt(draft.level, keys);
  const choices = draft.limits.choices([...keys, 0]);
  // Lessons come in the order of the list, so a new one goes where it belongs.
  const tick = (changed: string, isTicked: boolean) =>
    draft.set(
      keys,
      choices.filter((choice) => (choice === changed ? isTicked : ticked.includes(choice))),
    );
  return (
    <Place keys={keys}>
      <span class="field-name">{fieldNames[list]}</span>
      <fieldset class="tick-list" data-list={list} aria-label={fieldNames[list]}>
        {choices.map((choice) => (
          <Check
            key={choice}
            checked={ticked.includes(choice)}
            onChange={(isTicked) => tick(choice, isTicked)}
          >
            {label(choice)}
          </Check>
        ))}
      </fieldset>
    </Place>
  );
}

export function CastForm() {
  const { content } = useEditor();
  return (
    <>
      <Place keys={["gardiens"]} isLeaf={false}>
        <Section title={texts.arrivals}>
          {content.guardians.map((id) => (
            <Arrival key={id} id={id} />
          ))}
        </Section>
      </Place>
      <Place keys={["didacticiel"]} isLeaf={false}>
        <Section title={fieldNames.didacticiel}>
          <TickList list="lecons" label={choiceName} />
          <TickList
            list="presenter"
            label={(id) => (
              <>
                <Face id={id} /> {characterName(content, id)}
              </>
            )}
          />
        </Section>
      </Place>
    </>
  );
}
