// The level being edited: its history, what the module makes of it, and its copy in the browser.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type StoredDraft, storedDraft } from "games/gardiens/web/store/editor_draft";
import { Limits } from "games/gardiens/web/workshop/editor/state/limits";
import { listAt, numberAt, starterLevel } from "games/gardiens/web/workshop/editor/state/sheet";
import { History } from "games/gardiens/web/workshop/frame/history";
import { bytesOf, type Workshop } from "games/gardiens/web/workshop/module/workshop";
import { edited, editsBetween, type JsonValue, type Keys, valueAt } from "web/json_edits";

export class Draft {
  readonly history = new History<JsonValue>(storedDraft.value?.level ?? starterLevel());
  /** As last opened or saved. */
  readonly #saved = signal(storedDraft.value?.isSaved === false ? undefined : this.level);

  readonly isSaved = computed(() => editsBetween(this.#saved.value, this.level).length === 0);
  readonly bytes = computed(() => bytesOf(this.level));
  readonly report = computed(() => this.workshop.call("check", { name: "level" }, this.bytes.value));
  readonly isSound = computed(() => this.report.value.errors.length === 0);
  readonly survey = computed(() => this.workshop.call("surveyLevel", {}, this.bytes.value));

  readonly #width = computed(() => numberAt(this.level, ["largeur"]));
  readonly #height = computed(() => numberAt(this.level, ["hauteur"]));
  readonly #limits = computed(() => new Limits(this.workshop, this.#width.value, this.#height.value));

  constructor(readonly workshop: Workshop) {
    effect(() => this.#keep());
    effect(() => {
      const stored = storedDraft.value;
      untracked(() => stored && this.#follow(stored));
    });
  }

  #isAs({ level, isSaved }: StoredDraft): boolean {
    return isSaved === this.isSaved.value && editsBetween(level, this.level).length === 0;
  }

  #keep(): void {
    const draft = { level: this.level, isSaved: this.isSaved.value };
    untracked(() => {
      if (!storedDraft.value || !this.#isAs(storedDraft.value)) storedDraft.set(draft);
    });
  }

  /** All tabs share one draft, so that none writes an old level over another's work. */
  #follow(stored: StoredDraft): void {
    if (this.#isAs(stored)) return;
    batch(() => {
      this.change(stored.level, "another tab");
      this.#saved.value = stored.isSaved ? stored.level : undefined;
    });
  }

  get level(): JsonValue {
    return this.history.value;
  }

  get limits(): Limits {
    return this.#limits.value;
  }

  /** In cells. */
  get size(): { width: number; height: number } {
    return {
      width: this.limits.clamp(["largeur"], this.#width.value),
      height: this.limits.clamp(["hauteur"], this.#height.value),
    };
  }

  /** Of a field that holds one value: its default, when the level has none there. */
  valueAt(keys: Keys): JsonValue {
    const value = valueAt(this.level, keys) ?? null;
    return typeof value === "object" ? this.limits.fallback(keys) : value;
  }

  /** One step of the history, unless nothing changes or it goes on with the last `gesture`. */
  change(level: JsonValue, gesture?: string): void {
    if (editsBetween(this.level, level).length > 0) this.history.set(level, gesture);
  }

  /** Undefined removes the field. */
  set(keys: Keys, value: JsonValue | undefined, gesture?: string): void {
    this.change(edited(this.level, value === undefined ? { keys } : { keys, value }), gesture);
  }

  hasRoomIn(keys: Keys): boolean {
    return listAt(this.level, keys).length < this.limits.range(keys).max;
  }

  /** It can be undone, like any change. */
  open(level: JsonValue): void {
    batch(() => {
      this.change(level);
      this.markSaved(level);
    });
  }

  markSaved(level: JsonValue): void {
    this.#saved.value = level;
  }
}

export function withInserted(level: JsonValue, keys: Keys, index: number, item: JsonValue): JsonValue {
  const list = listAt(level, keys);
  return edited(level, { keys, value: [...list.slice(0, index), item, ...list.slice(index)] });
}
