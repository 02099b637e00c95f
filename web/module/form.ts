// What a format's description makes of one file (engine/core/form.hpp).
import type { JsonValue, Keys } from "web/json_edits";

export interface FormField {
  keys: Keys;
  /** Its row in the format's manual: "couches[](taches).seuil". */
  pattern: string;
  /** "undescribed": a part that the file leaves out, and that has no default. */
  kind:
    | "number"
    | "integer"
    | "flag"
    | "color"
    | "id"
    | "text"
    | "choice"
    | "list"
    | "entries"
    | "object"
    | "undescribed";
  isRequired: boolean;
  isPresent: boolean;
  /** As understood: the default, when it is absent. Null for what has children. */
  value: JsonValue;
  /** Of the value, of a list's size or of a text's length. */
  range?: { min: number; max: number; unit: string };
  choices?: string[];
  /** Of an object that is one of several sorts. Its first child chooses it. */
  alternative?: string;
  children: FormField[];
}

export interface Form {
  /** The file with its known keys and values spelt plainly, and nothing added or removed. */
  document: JsonValue;
  root: FormField;
}

export function fieldAt(root: FormField | undefined, keys: Keys): FormField | undefined {
  return keys.reduce((field, key) => field?.children.find((child) => child.keys.at(-1) === key), root);
}
