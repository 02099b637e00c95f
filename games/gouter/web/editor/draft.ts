// The module's draft as signals, kept by the browser at the end of each step.
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { DraftStep, Inspection, Mark, Sheet } from "games/gouter/web/module/editor_types";
import type { Gouter } from "games/gouter/web/module/gouter";
import {
  type Drawing,
  drawingFormat,
  plainWall,
  readDrawing,
  type Wall,
  wallFormat,
} from "games/gouter/web/store/draft";
import { fromBase64, toBase64 } from "web/base64";
import { Store } from "web/storage";

export interface Findings extends Omit<Inspection, "falls"> {
  falls: ImageData | null;
}

export class Draft {
  /** It follows a drag, whereas `step` and `findings` wait for its end. */
  readonly sheet: Signal<Sheet>;
  readonly step: Signal<DraftStep>;
  readonly findings: Signal<Findings>;
  readonly wall = computed(() => this.#walls[this.step.value.wall] ?? plainWall);
  /** Rises whenever the picture is out of date. */
  readonly revision = signal(0);

  readonly #gouter: Gouter;
  readonly #kept: Store<Drawing | null>;
  /** Apart, because it is large and seldom changes. */
  readonly #keptWall: Store<Wall>;
  readonly #walls: Wall[];
  /** Tells this tab's own saves from another's. */
  #keptText: string;

  /** `firstWall` is for an author who has not chosen one yet. */
  constructor(gouter: Gouter, firstWall: Wall) {
    this.#gouter = gouter;
    this.#keptWall = new Store({ ...wallFormat, initial: firstWall });
    this.#walls = [this.#keptWall.value];
    this.#kept = new Store({ ...drawingFormat, read: (data) => this.#checked(readDrawing(data)) });
    this.#load(this.#kept.value);
    const step = gouter.call("endDraftStep", { move: "stay" });
    this.step = signal(step);
    this.sheet = signal(step.sheet);
    this.findings = signal(this.#inspect());
    this.#keptText = JSON.stringify(this.#kept.value);
    effect(() => {
      const drawing = this.#kept.value;
      untracked(() => this.#follow(drawing));
    });
    effect(() => {
      const wall = this.#keptWall.value;
      untracked(() => wall.picture !== this.wall.value.picture && this.hang(wall));
    });
  }

  /** Null is a small cake to start from. Like any step, it can be undone. */
  open(drawing: Drawing | null, wall: Wall, name?: string): void {
    this.#load(drawing);
    if (drawing && name) this.#gouter.call("setDraftSheet", { sheet: { ...(drawing.sheet as Sheet), name } });
    this.hang(wall);
  }

  hang(wall: Wall): void {
    const known = this.#walls.findIndex(({ picture }) => picture === wall.picture);
    this.#gouter.call("setDraftWall", { wall: known >= 0 ? known : this.#walls.push(wall) - 1 });
    this.endStep();
  }

  mark(mark: Mark): void {
    this.#gouter.call("markDraft", mark);
    this.revision.value++;
  }

  /** Part of the current step. What the format does not allow is left out. */
  adjust(change: Partial<Sheet>): void {
    const sheet = { ...this.sheet.peek(), ...change };
    if (this.#gouter.call("setDraftSheet", { sheet }).errors.length > 0) return;
    this.sheet.value = sheet;
    this.revision.value++;
  }

  /** A step of its own. */
  change(change: Partial<Sheet>): void {
    this.adjust(change);
    this.endStep();
  }

  endStep(move: "stay" | "undo" | "redo" = "stay"): void {
    const wallBefore = this.wall.peek();
    const step = this.#gouter.call("endDraftStep", { move });
    const drawing = { sheet: step.sheet, runs: toBase64(this.#gouter.bytes()) };
    this.#keptText = JSON.stringify(drawing);
    batch(() => {
      this.#kept.set(drawing);
      this.step.value = step;
      this.sheet.value = step.sheet;
      this.findings.value = this.#inspect();
      this.revision.value++;
    });
    if (this.wall.peek() !== wallBefore) this.#keptWall.set(this.wall.peek());
  }

  write(): { text: string; materials: Uint8Array } {
    const text = this.#gouter.call("writeDraft", {});
    return { text, materials: this.#gouter.bytes() };
  }

  #load(drawing: Drawing | null): void {
    if (drawing) this.#gouter.call("openDraft", { sheet: drawing.sheet }, fromBase64(drawing.runs));
    else this.#gouter.call("openDraft", {});
  }

  /** All tabs share one draft, so that none writes an old cake over another's work. */
  #follow(drawing: Drawing | null): void {
    if (!drawing || JSON.stringify(drawing) === this.#keptText) return;
    this.#load(drawing);
    this.endStep();
  }

  #checked(drawing: Drawing | undefined): Drawing | undefined {
    const isSound =
      drawing && this.#gouter.call("isDraft", { sheet: drawing.sheet }, fromBase64(drawing.runs));
    return isSound ? drawing : undefined;
  }

  #inspect(): Findings {
    const { falls, ...rest } = this.#gouter.call("inspectDraft", {});
    return { ...rest, falls: falls && this.#gouter.picture(falls) };
  }
}
