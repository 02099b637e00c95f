// Reads and changes JSON by path. A change gives a new value, which shares all that stayed the same.

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };
export type Keys = readonly (string | number)[];

/** Without a value, it removes. */
export interface Edit {
  keys: Keys;
  value?: JsonValue | undefined;
  /** What it replaces, as `editsBetween` found it. */
  was?: JsonValue | undefined;
}

type Maybe = JsonValue | undefined;

function isObject(value: Maybe): value is { [key: string]: JsonValue } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function memberOf(value: Maybe, key: string | number): Maybe {
  if (Array.isArray(value)) return typeof key === "number" ? value[key] : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function valueAt(root: Maybe, keys: Keys): Maybe {
  return keys.reduce(memberOf, root);
}

/** It makes the objects and lists on the way. */
export function edited(root: Maybe, { keys: [key, ...rest], value }: Edit): JsonValue {
  if (key === undefined) return value ?? null;
  const member = memberOf(root, key);
  if (value === undefined && member === undefined) return root ?? null;
  const inner = rest.length === 0 ? value : edited(member, { keys: rest, value });
  if (typeof key === "number") {
    const list = Array.isArray(root) ? [...root] : [];
    list.splice(key, 1, ...(inner === undefined ? [] : [inner]));
    return list;
  }
  const object = isObject(root) ? root : {};
  if (inner !== undefined) return { ...object, [key]: inner };
  return Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));
}

/** The edits that turn one into the other. A list of another length is replaced whole. */
export function editsBetween(before: Maybe, after: Maybe, keys: Keys = []): Edit[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return after.flatMap((item, index) => editsBetween(before[index], item, [...keys, index]));
  }
  if (isObject(before) && isObject(after)) {
    const names = [...new Set([...Object.keys(before), ...Object.keys(after)])];
    return names.flatMap((name) =>
      editsBetween(memberOf(before, name), memberOf(after, name), [...keys, name]),
    );
  }
  return [{ keys, value: after, was: before }];
}

/** Makes edits again on a value that has changed since. Those whose own place has changed are left out. */
export function replayed(root: JsonValue, edits: readonly Edit[]): { value: JsonValue; clashes: Edit[] } {
  const holds = (keys: Keys, expected: Maybe) => editsBetween(valueAt(root, keys), expected).length === 0;
  const hasPlace = (keys: Keys) => {
    const holder = valueAt(root, keys.slice(0, -1));
    return keys.length === 0 || (typeof keys.at(-1) === "number" ? Array.isArray(holder) : isObject(holder));
  };
  const fits = ({ keys, was }: Edit) => holds(keys, was) && hasPlace(keys);
  return {
    value: edits.filter(fits).reduce(edited, root),
    clashes: edits.filter((edit) => !fits(edit) && !holds(edit.keys, edit.value)),
  };
}
