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

export function keepEdits(path: string, edits: Edit[]): void {
  unsavedEdits.update(
    ({ [path]: _, ...others }) => (edits.length > 0 ? { ...others, [path]: edits } : others),
    path,
  );
}
