// The level that a picture workshop shows, on the page's one GL context. It follows the edits as they come.
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { levelPath } from "games/gardiens/web/module/load";
import type { Era } from "games/gardiens/web/module/types";
import { canvasOf } from "games/gardiens/web/workshop/frame/contact_sheet";
import { breathe } from "games/gardiens/web/workshop/frame/latest";
import { type Files, putFiles, type Workbook } from "games/gardiens/web/workshop/frame/workbook";
import type { Exposure, Filter, Shot } from "games/gardiens/web/workshop/module/pictures/calls";
import type { Workshop } from "games/gardiens/web/workshop/module/workshop";
import type { Subject } from "games/gardiens/web/workshop/scene/subject";
import { screenClock } from "web/module/clock";
import { GlCanvas } from "web/module/gl_canvas";

export interface Staging {
  level: string;
  era: Era;
  files: Files;
}

/** What a page shows. Whatever it leaves out is plain. */
export type Showing = Partial<Omit<Shot, "ambiance"> & Filter>;

const plainShot = { cast: "nobody", star: 0, view: "game" } as const;
const plainFilter: Filter = { vision: "usual", zebras: false };

/** Exposure is measured on a picture this wide. */
const printWidth = 640;
/** A task that took longer has built something. */
const buildMilliseconds = 50;
const framesTimed = 30;

export class Scene {
  readonly workshop: Workshop;
  readonly facts;
  readonly gl: GlCanvas<Workshop>;
  readonly staging: ReadonlySignal<Staging>;
  /** What the last frames each took of the page's thread. */
  readonly frameMilliseconds: number[] = [];

  #staged: Staging | undefined;
  /** What was staged for the next frame, which shows it even if a newer edit has come since. */
  #stagedForFrame: Staging | undefined;
  #isAboutToStage = false;
  #isOutOfDate = true;
  #isHeld = false;
  #restsUntil = 0;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    book: Workbook,
    readonly subject: Subject,
    readonly showing: ReadonlySignal<Showing>,
  ) {
    this.workshop = book.workshop;
    this.facts = this.workshop.call("describeScenes", {});
    const { width, height } = this.facts;
    const canvas = Object.assign(document.createElement("canvas"), { id: "scene", width, height });
    document.head.append(canvas); // Out of sight, until the page gives it its place.
    this.gl = new GlCanvas(this.workshop, canvas);
    this.staging = computed(() => this.stagingOf(book.shown.value));
    for (const source of [this.staging, showing, subject.ambiance, this.gl.state]) {
      effect(() => {
        void source.value;
        this.#isOutOfDate = true;
      });
    }
    screenClock({ tick: (seconds) => this.#tick(seconds) });
  }

  stagingOf(files: Files): Staging {
    return { level: this.subject.level.value, era: this.subject.era.value, files };
  }

  stage(staging: Staging): void {
    if (staging === this.#staged) return;
    putFiles(this.workshop, staging.files);
    this.workshop.call("stageScene", { level: levelPath(staging.level), era: staging.era });
    this.#staged = staging;
  }

  /** Runs jobs one after another, since prints come back in order. The view goes on meanwhile. */
  share<Value>(job: () => Promise<Value>): Promise<Value> {
    const done = this.#turn.then(() => {
      this.workshop.call("cancelPrints", {});
      return job();
    });
    this.#turn = done.catch(() => undefined);
    return done;
  }

  /** The same, but the view waits: what the job stages stays staged. */
  hold<Value>(job: () => Promise<Value>): Promise<Value> {
    return this.share(async () => {
      this.#isHeld = true;
      try {
        return await job();
      } finally {
        this.#isHeld = false;
      }
    });
  }

  /** Within a job. Each print is then collected by `collectPrint` or `collectExposure`, in this order. */
  shoot(shot: Partial<Shot> & Pick<Shot, "ambiance">, prints: Partial<Filter>[] = [{}]): void {
    this.workshop.call("exposeScene", { ...plainShot, ...shot, seconds: 0 });
    for (const print of prints)
      this.workshop.call("orderPrint", { ...plainFilter, ...print, width: printWidth });
  }

  collectPrint(): Promise<HTMLCanvasElement> {
    return this.#whenReady(() => {
      const size = this.workshop.call("collectPrint", {});
      return size && canvasOf({ ...size, pixels: this.workshop.bytes() });
    });
  }

  collectExposure(): Promise<Exposure> {
    return this.#whenReady(() => this.workshop.call("collectExposure", {}));
  }

  async #whenReady<Value>(collect: () => Value | null): Promise<Value> {
    for (;;) {
      await breathe();
      const value = collect();
      if (value) return value;
    }
  }

  get #isViewFree(): boolean {
    return !this.#isHeld && this.gl.state.value === "ready" && performance.now() >= this.#restsUntil;
  }

  #tick(seconds: number): void {
    if (!(this.#isOutOfDate || this.subject.isMoving.value) || !this.#isViewFree) return;
    const isCurrent = this.#staged === this.staging.value;
    if (!isCurrent) this.#stageAfterFrame();
    if (!isCurrent && !(this.#staged && this.#staged === this.#stagedForFrame)) return;
    this.#stagedForFrame = undefined;
    this.#isOutOfDate = !isCurrent;
    const spent = this.#paced(() => this.#draw(seconds));
    this.frameMilliseconds.splice(0, this.frameMilliseconds.push(spent) - framesTimed);
  }

  /** In a task of its own: reading the edited art takes as long as all the rest of a frame. */
  async #stageAfterFrame(): Promise<void> {
    if (this.#isAboutToStage) return;
    this.#isAboutToStage = true;
    await breathe();
    if (!this.#isHeld) {
      this.#stagedForFrame = this.staging.value;
      this.#paced(() => this.stage(this.staging.value));
    }
    this.#isAboutToStage = false;
  }

  #draw(seconds: number): void {
    const all = {
      ...plainShot,
      ...plainFilter,
      ...this.showing.value,
      ambiance: this.subject.ambiance.value,
    };
    this.workshop.call("exposeScene", { ...all, seconds: this.subject.isMoving.value ? seconds : 0 });
    this.workshop.call("showScene", all);
  }

  /** Gives its milliseconds. A slider that rebuilds the scene at each move still gets half of the time. */
  #paced(work: () => void): number {
    const start = performance.now();
    work();
    const spent = performance.now() - start;
    if (spent > buildMilliseconds) this.#restsUntil = Math.max(this.#restsUntil, start + spent) + spent;
    return spent;
  }
}
