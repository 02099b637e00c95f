// Joins the parts of the page.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Content } from "games/gardiens/web/module/types";
import type { Refusal } from "games/gardiens/web/workshop/editor/files/sources";
import { Drawing } from "games/gardiens/web/workshop/editor/plan/drawing";
import { Draft } from "games/gardiens/web/workshop/editor/state/draft";
import { Faces } from "games/gardiens/web/workshop/editor/state/faces";
import { Judge } from "games/gardiens/web/workshop/editor/state/judge";
import { type Tab, tabOf } from "games/gardiens/web/workshop/editor/state/places";
import type { LoadedWorkshop } from "games/gardiens/web/workshop/module/load";
import type { Workshop } from "games/gardiens/web/workshop/module/workshop";
import type { JsonValue, Keys } from "web/json_edits";
import { provided } from "web/ui/provided";

export type OpenDialog =
  | { name: "new" | "open" | "share" | "save" | "tune" }
  | { name: "refused"; refusal: Refusal }
  | { name: "replace"; level: JsonValue };

export class Editor {
  readonly workshop: Workshop;
  readonly content: Content;
  readonly draft: Draft;
  readonly drawing: Drawing;
  readonly judge: Judge;
  readonly faces: Faces;

  readonly view = signal<"plan" | "preview">("plan");
  readonly dialog = signal<OpenDialog | undefined>(undefined);
  /** The place of the problem that is pointed at. */
  readonly spotlight = signal<Keys | undefined>(undefined);
  readonly chosenTab = signal<Tab>("level");
  /** The wave whose groups are shown. */
  readonly chosenWave = signal<number | undefined>(0);
  readonly tab = computed(() => tabOf(this.spotlight.value) ?? this.chosenTab.value);
  readonly wave = computed(() => {
    const [list, index] = this.spotlight.value ?? [];
    return list === "vagues" && typeof index === "number" ? index : this.chosenWave.value;
  });

  constructor({ workshop, content, startWorker }: LoadedWorkshop) {
    this.workshop = workshop;
    this.content = content;
    this.draft = new Draft(workshop);
    this.drawing = new Drawing(this.draft);
    this.judge = new Judge(this.draft, startWorker());
    this.faces = new Faces(workshop.game);
    // After an edit, the same keys may name something else.
    effect(() => {
      void this.draft.level;
      untracked(() => this.pointAt(undefined));
    });
  }

  pointAt(keys: Keys | undefined): void {
    this.spotlight.value = keys;
  }

  /** Keeps in sight what pointing at it shows. */
  goTo(keys: Keys): void {
    this.pointAt(keys);
    this.chosenTab.value = this.tab.value;
    this.chosenWave.value = this.wave.value;
    if (this.drawing.goTo(keys)) this.view.value = "plan";
  }

  show(dialog: OpenDialog | undefined): void {
    this.dialog.value = dialog;
  }

  open(level: JsonValue): void {
    this.drawing.startOver();
    this.chosenWave.value = 0;
    this.draft.open(level);
    this.show(undefined);
  }
}

export const [EditorContext, useEditor] = provided<Editor>("Editor");
