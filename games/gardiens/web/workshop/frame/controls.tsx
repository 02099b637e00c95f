// The controls of a part of a file, generated from its format's description.
import { type Glossary, nameIn, sortOf, wordingOf } from "games/gardiens/web/workshop/frame/glossary";
import { IconButton, ToolIcon } from "games/gardiens/web/workshop/frame/icons";
import { Select } from "games/gardiens/web/workshop/frame/inputs";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import { ValueControl } from "games/gardiens/web/workshop/frame/value_control";
import type { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import type { ComponentChildren } from "preact";
import type { JsonValue, Keys } from "web/json_edits";
import type { FormField } from "web/module/form";

export interface ControlOptions {
  book: Workbook;
  path: string;
  glossary: Glossary;
  /** Leaves out those for which it is false. */
  shows?(field: FormField): boolean;
  /** Whether a list's items can be added, moved and removed. They can by default. */
  isFixed?(list: FormField): boolean;
  /** What a group ends with. */
  footerOf?(group: FormField): ComponentChildren;
  /** What a slider covers, given the stored value. By default, all that the format allows. */
  spanOf?(field: FormField, stored: number): readonly [number, number] | undefined;
  /** What an undescribed part starts as (without it, none can be added), or a new item of `alternative`'s sort. */
  startOf?(field: FormField): JsonValue | undefined;
  /** The words that a list takes as items, when each can be added to it. */
  wordsOf?(list: FormField): readonly string[] | undefined;
}

export interface FieldProps {
  field: FormField;
  options: ControlOptions;
}

export function Controls({ keys = [], ...options }: ControlOptions & { keys?: Keys }) {
  const field = options.book.fieldAt(options.path, keys);
  if (!field) return null;
  return (
    <div class="controls">
      {field.kind === "object" ? <Members {...{ field, options }} /> : <Control {...{ field, options }} />}
    </div>
  );
}

function Members({ field, options }: FieldProps) {
  // Changing a layer's sort would leave it the settings of another.
  const members = field.children.slice(sortOf(options.glossary, field) ? 1 : 0);
  return members
    .filter((member) => member.pattern !== "format" && (options.shows?.(member) ?? true))
    .map((member) => <Control key={member.keys.at(-1)} field={member} options={options} />);
}

function Control({ field, options, actions }: FieldProps & { actions?: ComponentChildren }) {
  if (field.kind === "undescribed") return <Addition {...{ field, options }} />;
  if (!["list", "entries", "object"].includes(field.kind))
    return <ValueControl {...{ field, options, actions }} />;
  const { name, help } = wordingOf(options.glossary, field);
  const isChanged = options.book.isChanged(options.path, field.keys);
  const isRemovable = field.isPresent && !field.isRequired && options.startOf?.(field) !== undefined;
  const remove = () => options.book.set(options.path, field.keys, undefined);
  return (
    <fieldset class="control-group" aria-label={name} data-changed={isChanged}>
      <div class="control-group-head">
        <h3 title={help}>{name}</h3>
        {actions}
        {isRemovable && <IconButton icon="cross" label={texts.remove(name)} onClick={remove} />}
      </div>
      {field.kind === "list" ? <Items {...{ field, options }} /> : <Members {...{ field, options }} />}
      {options.footerOf?.(field)}
    </fieldset>
  );
}

function Addition({ field, options }: FieldProps) {
  const start = options.startOf?.(field);
  if (start === undefined) return null;
  return (
    <button type="button" class="button" onClick={() => options.book.set(options.path, field.keys, start)}>
      <ToolIcon name="plus" /> {texts.add(wordingOf(options.glossary, field).name)}
    </button>
  );
}

function Items({ field, options }: FieldProps) {
  const { book, path, glossary } = options;
  const stored = book.valueAt(path, field.keys);
  const items = Array.isArray(stored) ? stored : [];
  const { min = 0, max = 0 } = field.range ?? {};
  const isFixed = min === max || (options.isFixed?.(field) ?? false);
  const replace = (list: JsonValue[]) => book.set(path, field.keys, list);
  const swap = (upper: number) =>
    replace([
      ...items.slice(0, upper),
      ...items.slice(upper, upper + 2).reverse(),
      ...items.slice(upper + 2),
    ]);
  const { name } = wordingOf(glossary, field);
  const [first] = field.children;

  const actionsOf = (item: FormField, index: number) => {
    const itemName = wordingOf(glossary, item).name;
    return (
      <>
        <IconButton
          icon="up"
          label={texts.moveUp(itemName)}
          disabled={index === 0}
          onClick={() => swap(index - 1)}
        />
        <IconButton
          icon="down"
          label={texts.moveDown(itemName)}
          disabled={index === items.length - 1}
          onClick={() => swap(index)}
        />
        <IconButton
          icon="cross"
          label={texts.remove(itemName)}
          disabled={items.length <= min}
          onClick={() => book.set(path, item.keys, undefined)}
        />
      </>
    );
  };

  if (first?.kind === "color") {
    return (
      <div class="swatches">
        {field.children.map((item, index) => (
          <ValueControl key={index} field={item} options={options} isBare />
        ))}
        {!isFixed && (
          <IconButton
            icon="cross"
            label={texts.remove(name)}
            disabled={items.length <= min}
            onClick={() => replace(items.slice(0, -1))}
          />
        )}
        {!isFixed && (
          <IconButton
            icon="plus"
            label={texts.add(name)}
            disabled={items.length >= max}
            onClick={() => replace([...items, ...items.slice(-1)])}
          />
        )}
      </div>
    );
  }
  return (
    <>
      {field.children.map((item, index) => (
        <Control key={index} field={item} options={options} actions={!isFixed && actionsOf(item, index)} />
      ))}
      {!isFixed && items.length < max && (
        <NewItem {...{ field, options, items }} onAdd={(item) => replace([...items, item])} />
      )}
    </>
  );
}

/** Of any sort that the list takes, or else a copy of its last item. */
function NewItem({
  field,
  options,
  items,
  onAdd,
}: FieldProps & { items: JsonValue[]; onAdd(item: JsonValue): void }) {
  const label = texts.add(wordingOf(options.glossary, field).name);
  const model = field.children.find((item) => sortOf(options.glossary, item));
  const tag = model?.children[0];
  const menuOf = (sorts: readonly string[], itemOf: (sort: string) => JsonValue) => {
    const named = sorts.map((sort) => [sort, nameIn(options.glossary, sort)] as const);
    const add = (sort: string) => onAdd(itemOf(sort));
    return <Select name={label} value="" options={[["", `${texts.addItem}…`], ...named]} onChoose={add} />;
  };
  const words = options.wordsOf?.(field);
  if (words) return menuOf(words, (word) => word);
  if (model && tag?.choices) {
    const startOf = (sort: string) => options.startOf?.({ ...model, alternative: sort });
    return menuOf(tag.choices, (sort) => startOf(sort) ?? { [String(tag.keys.at(-1))]: sort });
  }
  const last = items.at(-1);
  if (last === undefined) return null;
  return (
    <button type="button" class="button" aria-label={label} onClick={() => onAdd(last)}>
      <ToolIcon name="plus" /> {texts.addItem}
    </button>
  );
}
