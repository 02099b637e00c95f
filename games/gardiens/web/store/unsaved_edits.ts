// What the workshops keep in the browser: edits and not files, so that they still apply once a file has changed.
import type { Edit } from "web/json_edits";
import { isRecord, Store } from "web/storage";

/** By the path of their file. */
type UnsavedEdits = Record<string, Edit[]>;

const isKey = (key: unknown) => typeof key === "string" || Number.isInteger(key);
const isEdit = (edit: unknown) => isRecord(edit) && Array.isArray(edit.keys) && edit.keys.every(isKey);

function isUnsavedEdits(data: unknown): data is UnsavedEdits {
  return isRecord(data) && Object.values(data).every((edits) => Array.isArray(edits) && edits.every(isEdit));
}

export const unsavedEdits = new Store<UnsavedEdits>({
  key: "recre.gardiens.workshop-edits",
  format: 1,
  initial: {},
  read: (data) => (isUnsavedEdits(data) ? data : undefined),
});

/** Puts `edits` in place of this tab's `former` ones. Another tab's stay. */
export function keepEdits(path: string, former: Edit[], edits: Edit[]): void {
  const placeOf = ({ keys }: Edit) => JSON.stringify(keys);
  const own = new Set([...former, ...edits].map(placeOf));
  if (own.size === 0) return;
  unsavedEdits.update(({ [path]: kept = [], ...others }) => {
    const all = [...kept.filter((edit) => !own.has(placeOf(edit))), ...edits];
    return all.length > 0 ? { ...others, [path]: all } : others;
  });
}
