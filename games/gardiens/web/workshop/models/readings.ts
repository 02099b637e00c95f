// How well models stand out on the scene, as `recre gardiens readability` measures it.
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Ambiance, Content } from "games/gardiens/web/module/types";
import { canvasOf } from "games/gardiens/web/workshop/frame/contact_sheet";
import { breathe, Latest, type Run } from "games/gardiens/web/workshop/frame/latest";
import type { Measure } from "games/gardiens/web/workshop/frame/measures";
import type { Files, Versions, Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { texts } from "games/gardiens/web/workshop/models/texts";
import type { Gap, Model, ModelFacts, Reading } from "games/gardiens/web/workshop/module/pictures/calls";
import { fixed } from "games/gardiens/web/workshop/scene/figures";
import { resized } from "games/gardiens/web/workshop/scene/pictures";
import type { Scene, Staging } from "games/gardiens/web/workshop/scene/scene";
import { inLanguage } from "web/language";

const sliceMilliseconds = 10;
/** The view waits during a measure, so it starts only once a slider has rested. */
const restMilliseconds = 250;

/** The silhouette covers its box. The portrait is a square out of it. */
export type Sighting = Reading & Record<"portrait" | "silhouette", HTMLCanvasElement>;

export const isOf = (model: Model, { id, level }: Reading) => model.id === id && model.level === level;

export class Readings {
  readonly facts: ModelFacts;
  readonly job = new Latest<Versions<Sighting> & { subject: object }>();
  readonly #subject;

  constructor(
    readonly scene: Scene,
    readonly book: Workbook,
    readonly content: Content,
    readonly star: ReadonlySignal<number>,
  ) {
    this.facts = scene.workshop.call("describeModels", {});
    this.#subject = computed(() => ({
      staging: scene.stagingOf(book.before.value),
      model: star.value,
      ambiance: scene.subject.ambiance.value,
    }));
    effect(() => {
      const after = book.changedPaths.value.length > 0 ? book.after.value : undefined;
      const subject = this.#subject.value;
      if (scene.gl.state.value !== "ready") return this.job.cancel();
      const wait = setTimeout(
        () => this.job.start((run) => this.#measure(after, subject, run)),
        restMilliseconds,
      );
      this.job.cancel();
      this.job.isBusy.value = true;
      return () => clearTimeout(wait);
    });
  }

  /** Of the chosen model. During an edit, `after` is a little behind. */
  get sightings(): Versions<Sighting> | undefined {
    const last = this.job.value.value;
    return last?.subject === this.#subject.value ? last : undefined;
  }

  nameOf({ id, level }: Pick<Model, "id" | "level">): string {
    const names = this.content.characters[id]?.names ?? [texts.pedestal];
    const name = inLanguage(names[0] ?? id);
    return names.length > 1 ? texts.atLevel(name, level) : name;
  }

  /** Null stands for all. Empty once it has given up. */
  tour(
    staging: Staging,
    scope: { model: number | null; ambiance: Ambiance | null },
    run: Pick<Run<never>, "isStale" | "report">,
  ): Promise<Sighting[]> {
    const { workshop } = this.scene;
    return this.scene.hold(async () => {
      if (run.isStale()) return [];
      this.scene.stage(staging);
      workshop.call("startModelTour", scope);
      let sliceEnd = 0;
      const rest = async (isWaiting: boolean) => {
        if (!isWaiting && performance.now() < sliceEnd) return;
        await breathe();
        sliceEnd = performance.now() + sliceMilliseconds;
      };
      let count: number | null = null;
      while (count === null) {
        if (run.isStale()) return [];
        const step = workshop.call("advanceModelTour", {});
        count = step.readings;
        run.report(step.progress);
        await rest(step.isWaiting);
      }
      const sightings = [];
      for (let index = 0; index < count; index++) {
        sightings.push(this.#sighting(index));
        await rest(false);
      }
      return sightings;
    });
  }

  measuresOf(reading: Reading): Measure[] {
    const { warningBelow, redBelow } = this.facts;
    const { width, height } = this.scene.facts;
    const gap = ({ deltaE, standing }: Gap) => ({ value: fixed(deltaE, 1), standing });
    const measures: Measure[] = [
      {
        id: "usual",
        name: texts.standsOut,
        help: texts.standsOutHelp(warningBelow, redBelow),
        ...gap(reading.usual),
      },
      { id: "red-green", name: texts.redGreen, help: texts.redGreenHelp, ...gap(reading.redGreen) },
      { id: "blue-yellow", name: texts.blueYellow, help: texts.blueYellowHelp, ...gap(reading.blueYellow) },
      {
        id: "height",
        name: texts.height,
        help: texts.heightHelp(width, height),
        value: `${reading.heightPixels} px`,
      },
    ];
    const value = this.lookalikeOf(reading);
    return value
      ? [...measures, { id: "lookalike", name: texts.lookalike, help: texts.lookalikeHelp, value }]
      : measures;
  }

  lookalikeOf({ lookalike }: Reading): string | undefined {
    if (!lookalike) return undefined;
    const { id, deltaE, sizeRatio } = lookalike;
    return `${this.nameOf({ id, level: 1 })} (ΔE\u00a0${fixed(deltaE, 0)},\u00a0×${fixed(sizeRatio, 1)})`;
  }

  #sighting(index: number): Sighting {
    const { workshop } = this.scene;
    const { plate, ...reading } = workshop.call("modelReading", { index });
    const both = canvasOf({ ...plate, pixels: workshop.bytes() });
    const { width, height } = reading.box;
    const rows = (y: number, count: number) =>
      resized(both, { width, height: count }, { x: 0, y, width, height: count });
    return {
      ...reading,
      portrait: rows(Math.round((height - width) / 4), width),
      silhouette: rows(height, height),
    };
  }

  async #measure(
    edited: Files | undefined,
    subject: { staging: Staging; model: number; ambiance: Ambiance },
    run: Pick<Run<never>, "isStale" | "report">,
  ) {
    const { staging, model, ambiance } = subject;
    const wanted = this.facts.models[model];
    const sight = async (files: Files) =>
      (await this.tour({ ...staging, files }, { model, ambiance }, run)).find(
        (one) => wanted && isOf(wanted, one),
      );
    const before = this.sightings?.before ?? (await sight(staging.files));
    const after = edited ? await sight(edited) : before;
    return before && after && { before, after, subject };
  }
}
