// The level that is open in the editor. It may have errors.
import type { JsonValue } from "web/json_edits";
import { isRecord, Store } from "web/storage";

export interface StoredDraft {
  level: JsonValue;
  /** Whether it is just as it was opened or saved, so that nothing would be lost with it. */
  isSaved: boolean;
}

export const storedDraft = new Store<StoredDraft | null>({
  key: "recre.gardiens.editor-draft",
  format: 1,
  initial: null,
  read: (data) =>
    isRecord(data) && isRecord(data.level)
      ? { level: data.level as JsonValue, isSaved: data.isSaved === true }
      : undefined,
});
