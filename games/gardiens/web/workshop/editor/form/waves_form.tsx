import { characterName } from "games/gardiens/web/module/profiles";
import { Face, NumberField, Place } from "games/gardiens/web/workshop/editor/form/fields";
import { fieldNames } from "games/gardiens/web/workshop/editor/names";
import { withInserted } from "games/gardiens/web/workshop/editor/state/draft";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { firstGroup, listAt, numberAt, stringAt } from "games/gardiens/web/workshop/editor/state/sheet";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import { IconButton, ToolIcon } from "games/gardiens/web/workshop/frame/icons";
import { Select } from "games/gardiens/web/workshop/frame/inputs";
import { edited } from "web/json_edits";

const mostGroupsInSummary = 4;

function Group({ wave, index }: { wave: number; index: number }) {
  const { draft, content } = useEditor();
  const keys = ["vagues", wave, index] as const;
  const monster = stringAt(draft.level, [...keys, "type"]);
  const monsters = draft.limits.choices([...keys, "type"]);
  return (
    <fieldset aria-label={texts.group(index + 1)}>
      <Place keys={keys} class="group" isLeaf={false}>
        <Place keys={[...keys, "type"]} class="group-head">
          <Face id={monster} />
          <Select
            name={fieldNames.type}
            value={monster}
            options={monsters.map((id) => [id, characterName(content, id)])}
            onChoose={(id) => draft.set([...keys, "type"], id)}
          />
          <IconButton
            icon="cross"
            label={texts.remove(texts.group(index + 1))}
            onClick={() => draft.set(keys, undefined)}
          />
        </Place>
        <NumberField keys={[...keys, "nombre"]} />
        <NumberField keys={[...keys, "ecart"]} unit="s" />
        <NumberField keys={[...keys, "delai"]} unit="s" />
        <NumberField keys={[...keys, "force"]} unit="×" />
      </Place>
    </fieldset>
  );
}

function WaveBody({ index }: { index: number }) {
  const { draft, chosenWave } = useEditor();
  const keys = ["vagues", index];
  const groups = listAt(draft.level, keys);
  const name = texts.wave(index + 1);
  const putAt = (place: number, isCopy = false) => {
    const rest = isCopy ? draft.level : edited(draft.level, { keys });
    draft.change(withInserted(rest, ["vagues"], place, groups));
    chosenWave.value = place;
  };
  const isLast = index === listAt(draft.level, ["vagues"]).length - 1;
  return (
    <div class="wave-body">
      {groups.map((_, group) => (
        <Group key={group} wave={index} index={group} />
      ))}
      <div class="wave-actions">
        <button
          type="button"
          class="button"
          aria-label={texts.addGroup}
          disabled={!draft.hasRoomIn(keys)}
          onClick={() => draft.set(keys, [...groups, firstGroup])}
        >
          <ToolIcon name="plus" /> {texts.aGroup}
        </button>
        <IconButton
          icon="up"
          label={texts.moveUp(name)}
          disabled={index === 0}
          onClick={() => putAt(index - 1)}
        />
        <IconButton
          icon="down"
          label={texts.moveDown(name)}
          disabled={isLast}
          onClick={() => putAt(index + 1)}
        />
        <IconButton
          icon="copy"
          label={texts.duplicate(name)}
          disabled={!draft.hasRoomIn(["vagues"])}
          onClick={() => putAt(index + 1, true)}
        />
        <IconButton icon="bin" label={texts.remove(name)} onClick={() => draft.set(keys, undefined)} />
      </div>
    </div>
  );
}

/** `weight` is its threat, as a share of the worst wave's. */
function Wave({ index, weight }: { index: number; weight: number }) {
  const { draft, wave, chosenWave } = useEditor();
  const groups = listAt(draft.level, ["vagues", index]);
  const isOpen = wave.value === index;
  return (
    <Place keys={["vagues", index]} class="wave" isLeaf={!isOpen}>
      <button
        type="button"
        class="wave-head"
        aria-expanded={isOpen}
        style={{ "--weight": weight }}
        onClick={() => {
          chosenWave.value = isOpen ? undefined : index;
        }}
      >
        <strong>{texts.wave(index + 1)}</strong>
        <span class="wave-summary">
          {groups.slice(0, mostGroupsInSummary).map((group, place) => (
            <span key={place}>
              <Face id={stringAt(group, ["type"])} />
              {numberAt(group, ["nombre"])}
            </span>
          ))}
          {groups.length > mostGroupsInSummary && "…"}
        </span>
        <ToolIcon name={isOpen ? "up" : "down"} />
      </button>
      {isOpen && <WaveBody index={index} />}
    </Place>
  );
}

export function WavesForm() {
  const { draft, chosenWave } = useEditor();
  const waves = listAt(draft.level, ["vagues"]);
  const { threats } = draft.survey.value;
  const worst = Math.max(1, ...threats);
  const add = () => {
    draft.set(["vagues"], [...waves, waves.at(-1) ?? [firstGroup]]);
    chosenWave.value = waves.length;
  };
  return (
    <Place keys={["vagues"]} class="form-section" isLeaf={false}>
      <p class="aside">
        {texts.wavesHelp} {draft.valueAt(["survie"]) === true && texts.endlessHelp}
      </p>
      {waves.map((_, index) => (
        <Wave key={index} index={index} weight={(threats[index] ?? 0) / worst} />
      ))}
      <button type="button" class="button" disabled={!draft.hasRoomIn(["vagues"])} onClick={add}>
        <ToolIcon name="plus" /> {texts.addWave}
      </button>
    </Place>
  );
}
