// Each texture painted and measured, before and after, by a worker.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Era } from "games/gardiens/web/module/types";
import { canvasOf } from "games/gardiens/web/workshop/frame/contact_sheet";
import { Latest } from "games/gardiens/web/workshop/frame/latest";
import type { Measure } from "games/gardiens/web/workshop/frame/measures";
import {
  type Files,
  putFiles,
  type Version,
  versions,
  type Workbook,
} from "games/gardiens/web/workshop/frame/workbook";
import type { Grain, RoadGap, TextureFacts } from "games/gardiens/web/workshop/module/pictures/calls";
import type { RemoteWorkshop } from "games/gardiens/web/workshop/module/workshop";
import { fixed } from "games/gardiens/web/workshop/scene/figures";
import { resized } from "games/gardiens/web/workshop/scene/pictures";
import { sceneTexts } from "games/gardiens/web/workshop/scene/texts";
import { texts } from "games/gardiens/web/workshop/textures/texts";
import { valueAt } from "web/json_edits";
import { formatNumber } from "web/language";

export const pathOf = (era: Era) => `${era}/textures.json`;

export interface Study extends Grain {
  /** One tile, or the middle of `wide`. */
  close: HTMLCanvasElement;
  wide: HTMLCanvasElement;
  /** All that it was made from. */
  source: string;
}

export class Studies {
  readonly facts: TextureFacts;
  readonly job = new Latest<never>();
  readonly #studies = signal<Record<string, Study>>({});
  readonly #roads = signal<Record<string, RoadGap & { source: unknown }>>({});

  constructor(
    readonly book: Workbook,
    readonly worker: RemoteWorkshop,
    era: ReadonlySignal<Era>,
    chosen: ReadonlySignal<string>,
  ) {
    this.facts = book.workshop.call("describeTextures", {});
    effect(() => {
      const [style, first] = [era.value, chosen.value];
      const files = { before: book.before.value, after: book.after.value };
      const tasks = [
        ...(["after", "before"] as const).map(
          (version) => () => this.#study(version, files[version], style, first),
        ),
        ...(["after", "before"] as const).map(
          (version) => () => this.#studyRoad(version, files[version], style),
        ),
        ...this.facts.names[style].map((id) => () => this.#study("after", files.after, style, id)),
      ];
      this.job.start(async (run): Promise<undefined> => {
        for (const task of tasks) if (!run.isStale()) await task();
      });
    });
  }

  /** The last one made: during an edit it is a little behind. */
  of(version: Version, era: Era, id: string): Study | undefined {
    return this.#studies.value[`${version} ${era} ${id}`];
  }

  roadOf(version: Version, era: Era): RoadGap | undefined {
    return this.#roads.value[`${version} ${era}`];
  }

  upToDate(version: Version, era: Era, id: string): Promise<Study> {
    return this.#study(version, this.book[version].peek(), era, id);
  }

  async #study(version: Version, files: Files, era: Era, id: string): Promise<Study> {
    // A cartoon ground is painted over the grass.
    const recipes = era === "cartoon" ? [id, ...this.facts.names.cartoon.slice(0, 1)] : [id];
    const source = JSON.stringify(recipes.map((recipe) => valueAt(files[pathOf(era)], [recipe])));
    const known = versions.map((either) => this.#studies.peek()[`${either} ${era} ${id}`]);
    const study = known.find((one) => one?.source === source) ?? {
      ...(await this.#paint(files, era, id)),
      source,
    };
    const key = `${version} ${era} ${id}`;
    if (this.#studies.peek()[key] !== study) this.#studies.value = { ...this.#studies.peek(), [key]: study };
    return study;
  }

  async #paint(files: Files, era: Era, texture: string): Promise<Omit<Study, "source">> {
    putFiles(this.worker, files);
    const { value, bytes } = await this.worker.callForBytes("studyTexture", { era, texture });
    const wide = canvasOf({ ...value.sample, pixels: bytes });
    const side = era === "cartoon" ? Math.round(wide.width / 3) : this.facts.tileSide;
    const corner = era === "cartoon" ? side : 0;
    const size = { width: side, height: side };
    return { ...value, wide, close: resized(wide, size, { x: corner, y: corner, ...size }) };
  }

  async #studyRoad(version: Version, files: Files, era: Era): Promise<void> {
    const source = files[pathOf(era)];
    if (this.#roads.peek()[`${version} ${era}`]?.source === source) return;
    putFiles(this.worker, files);
    const road = await this.worker.call("studyRoad", { era });
    this.#roads.value = { ...this.#roads.peek(), [`${version} ${era}`]: { ...road, source } };
  }
}

/** Only grounds are judged: they alone are laid over wide spaces. */
export function grainMeasures(grain: Grain, facts: TextureFacts): Measure[] {
  const judged = (isFaulty: boolean, fault: "warning" | "bad") =>
    grain.isGround ? { standing: isFaulty ? fault : ("good" as const) } : {};
  const ofTiles: Measure[] = [
    {
      id: "seams",
      name: texts.seams,
      help: texts.seamsHelp(formatNumber(facts.mostSeams)),
      value: fixed(grain.seams ?? 0, 2),
      ...judged(grain.showsSeams, "bad"),
    },
    {
      id: "aspects",
      name: texts.aspects,
      help: texts.aspectsHelp,
      value: fixed(grain.aspects ?? 0, 0),
      ...judged(grain.repeats, "warning"),
    },
  ];
  const contrast = {
    id: "contrast",
    name: texts.contrast,
    help: texts.contrastHelp,
    value: fixed(grain.contrast, 3),
  };
  return [
    {
      id: "clumping",
      name: texts.clumping,
      help: texts.clumpingHelp(formatNumber(facts.leastClumping)),
      value: fixed(grain.clumping, 2),
      ...judged(grain.isStatic, "warning"),
    },
    ...(grain.seams === null ? [contrast] : ofTiles),
    { id: "colors", name: texts.colors, help: texts.colorsHelp, value: fixed(grain.colors, 0) },
    { id: "luma", name: sceneTexts.meanLuma, help: sceneTexts.meanLumaHelp, value: fixed(grain.meanLuma, 3) },
  ];
}

export function roadMeasure({ gap, standsOut }: RoadGap, facts: TextureFacts): Measure {
  return {
    id: "road",
    name: texts.roadGap,
    help: texts.roadGapHelp(formatNumber(facts.leastRoadGap)),
    value: fixed(gap, 3),
    standing: standsOut ? "good" : "bad",
  };
}
