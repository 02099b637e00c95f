// The data files that a workshop has open: as they are stored (before), and as they are being tuned (after).
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { keepEdits, unsavedEdits } from "games/gardiens/web/store/unsaved_edits";
import { History } from "games/gardiens/web/workshop/frame/history";
import { bytesOf, type Workshop } from "games/gardiens/web/workshop/module/workshop";
import {
  type Edit,
  edited,
  editsBetween,
  type JsonValue,
  type Keys,
  replayed,
  valueAt,
} from "web/json_edits";
import { type FormField, fieldAt } from "web/module/form";
import { fetchData } from "web/module/load";
import { type Report, ReportError } from "web/problems";

/** By their path in the data folder. A file that has not changed stays the same object. */
export type Files = Readonly<Record<string, JsonValue>>;
export const versions = ["before", "after"] as const;
export type Version = (typeof versions)[number];
export type Versions<Value> = Record<Version, Value>;

/** What decides a file's controls: all but its numbers and colours. */
function outlineOf(document: JsonValue): string {
  const isTuned = (value: unknown) =>
    typeof value === "number" || (typeof value === "string" && value.startsWith("#"));
  return JSON.stringify(document, (_, value) => (isTuned(value) ? 0 : value));
}

const placesOf = (path: string, edits: Edit[]) => edits.map(({ keys }) => `${path} › ${keys.join(".")}`);

export class Workbook {
  readonly history = new History<Files>({});
  readonly before = signal<Files>({});
  /** The edited files, each as it last was without an error: what pictures and measures are made from. */
  readonly after = signal<Files>({});
  /** The one that the workshop shows, where it has room for one only. */
  readonly shownVersion = signal<Version>("after");
  readonly shown = computed(() => this[this.shownVersion.value].value);

  /** The places of an earlier visit's edits that the stored file has changed since. */
  readonly dropped = signal<string[]>([]);

  readonly changedPaths = computed(() =>
    Object.keys(this.history.value).filter((path) => this.isChanged(path)),
  );

  /** Of the changed files. */
  readonly report = computed<Report>(() => {
    const reports = this.changedPaths.value.map((path) =>
      this.#reportOf(path, this.history.value[path] ?? null),
    );
    return {
      errors: reports.flatMap(({ errors }) => errors),
      advice: reports.flatMap(({ advice }) => advice),
    };
  });

  readonly #kept = new Map<string, Edit[]>();
  readonly #reports = new Map<string, { document: JsonValue; report: Report }>();
  readonly #forms = new Map<
    string,
    { document: JsonValue; scope: string; outline: string; root: FormField | undefined }
  >();

  /** `omittedBeside` names the parts of a large file that the controls at `keys` can do without. */
  constructor(
    readonly workshop: Workshop,
    readonly omittedBeside: (path: string, keys: Keys) => Keys[] = () => [],
  ) {
    let known: Files = {};
    effect(() => {
      const [files, before] = [this.history.value, this.before.value];
      const changed = Object.entries(files).filter(([path, document]) => known[path] !== document);
      known = files;
      untracked(() => {
        for (const [path, document] of changed) this.#follow(path, before[path], document);
      });
    });
  }

  /** Fetches those not yet open, and makes again the edits that an earlier visit left unsaved. */
  async open(paths: readonly string[]): Promise<void> {
    const fetched = await Promise.all(paths.map(async (path) => [path, await this.#fetch(path)] as const));
    for (const [path, stored] of fetched) {
      if (path in this.before.peek()) continue;
      const kept = unsavedEdits.value[path] ?? [];
      this.#kept.set(path, kept);
      const { value, clashes } = replayed(stored, kept);
      batch(() => {
        for (const files of [this.before, this.after]) files.value = { ...files.peek(), [path]: stored };
        this.history.rewrite((files) => ({ ...files, [path]: value }));
        this.dropped.value = [...this.dropped.peek(), ...placesOf(path, clashes)];
      });
    }
  }

  /**
   * Takes in what a hand or another tab has changed in a file since it was opened. When that is somewhere
   * edited here too, it gives those places and changes nothing.
   */
  async catchUp(path: string): Promise<string[]> {
    const stored = await this.#fetch(path);
    const before = this.before.peek()[path];
    if (editsBetween(before, stored).length === 0) return [];
    const moved = (files: Files) => replayed(stored, editsBetween(before, files[path]));
    const { clashes } = moved(this.history.value);
    if (clashes.length > 0) return placesOf(path, clashes);
    batch(() => {
      this.before.value = { ...this.before.peek(), [path]: stored };
      this.history.rewrite((files) => ({ ...files, [path]: moved(files).value }));
    });
    return [];
  }

  /** Undefined where the file leaves a field to its default. */
  valueAt(path: string, keys: Keys = []): JsonValue | undefined {
    return valueAt(this.history.value[path], keys);
  }

  valueBefore(path: string, keys: Keys = []): JsonValue | undefined {
    return valueAt(this.before.value[path], keys);
  }

  isChanged(path: string, keys: Keys = []): boolean {
    return editsBetween(this.valueBefore(path, keys), this.valueAt(path, keys)).length > 0;
  }

  /** What the format says of that place. Its numbers and colours may be old: read those with `valueAt`. */
  fieldAt(path: string, keys: Keys = []): FormField | undefined {
    const document = this.history.value[path] ?? null;
    const omitted = this.omittedBeside(path, keys);
    const scope = JSON.stringify(omitted);
    let known = this.#forms.get(path);
    if (known?.document !== document || known.scope !== scope) {
      const outline = scope + outlineOf(document);
      const formRoot = () =>
        this.workshop.call("form", { name: path, omitted }, bytesOf(document)).form?.root;
      known = { document, scope, outline, root: known?.outline === outline ? known.root : formRoot() };
      this.#forms.set(path, known);
    }
    return fieldAt(known.root, keys);
  }

  /** Whether the file's last sound state would still be sound with that value. */
  accepts(path: string, keys: Keys, value: JsonValue): boolean {
    const document = edited(this.after.peek()[path], { keys, value });
    return this.workshop.call("check", { name: path }, bytesOf(document)).errors.length === 0;
  }

  /** Without a value, it removes. See `History.set` for `gesture`. */
  set(path: string, keys: Keys, value: JsonValue | undefined, gesture?: string): void {
    const files = this.history.value;
    const document = edited(files[path], { keys, value });
    batch(() => {
      this.history.set({ ...files, [path]: document }, gesture);
      this.shownVersion.value = "after";
    });
  }

  reset(path: string, keys: Keys = []): void {
    this.set(path, keys, this.valueBefore(path, keys));
  }

  resetAll(): void {
    this.history.set(this.before.peek());
  }

  markSaved(path: string, document: JsonValue): void {
    this.before.value = { ...this.before.peek(), [path]: document };
    this.#keep(path, editsBetween(document, this.history.value[path]));
  }

  async #fetch(name: string): Promise<JsonValue> {
    const { form, ...report } = this.workshop.call(
      "form",
      { name, omitted: this.omittedBeside(name, []) },
      (await fetchData(name)) ?? new Uint8Array(),
    );
    if (!form) throw new ReportError(report);
    return form.document;
  }

  #keep(path: string, edits: Edit[]): void {
    keepEdits(path, this.#kept.get(path) ?? [], edits);
    this.#kept.set(path, edits);
  }

  #follow(path: string, before: JsonValue | undefined, document: JsonValue): void {
    this.#keep(path, editsBetween(before, document));
    if (document === this.after.peek()[path]) return;
    if (this.#reportOf(path, document).errors.length === 0)
      this.after.value = { ...this.after.peek(), [path]: document };
  }

  #reportOf(path: string, document: JsonValue): Report {
    const known = this.#reports.get(path);
    if (known?.document === document) return known.report;
    const report = this.workshop.call("check", { name: path }, bytesOf(document));
    this.#reports.set(path, { document, report });
    return report;
  }
}

const filesGiven = new WeakMap<object, Files>();

/** Puts those that `module` does not have yet, and gives their paths. It then has to read them again. */
export function putFiles(module: Pick<Workshop, "putFile">, files: Files): string[] {
  const given = filesGiven.get(module) ?? {};
  const paths = Object.keys(files).filter((path) => given[path] !== files[path]);
  for (const path of paths) module.putFile(path, bytesOf(files[path]));
  filesGiven.set(module, { ...given, ...files });
  return paths;
}
