// The exposure of what the scene shows, with the stored ambiance and with the edited one.
import { computed, signal } from "@preact/signals";
import type { Measure } from "games/gardiens/web/workshop/frame/measures";
import type { Versions, Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { texts } from "games/gardiens/web/workshop/lights/texts";
import type { Exposure, SceneFacts } from "games/gardiens/web/workshop/module/pictures/calls";
import { compared, fixed, percent } from "games/gardiens/web/workshop/scene/figures";
import type { Scene } from "games/gardiens/web/workshop/scene/scene";
import { sceneTexts } from "games/gardiens/web/workshop/scene/texts";
import { formatNumber } from "web/language";

const pauseMilliseconds = 200;
/** While nothing changes but the game. */
const refreshMilliseconds = 1500;

export function exposureMeasures(exposure: Exposure, facts: SceneFacts): Measure[] {
  return [
    {
      id: "burnt",
      name: texts.burnt,
      help: texts.burntHelp(formatNumber(facts.burntAbove, 3), percent(facts.mostBurnt, 1)),
      value: percent(exposure.burnt, 2),
      standing: exposure.isBurnt ? "bad" : "good",
    },
    { id: "spots", name: texts.spots, help: texts.spotsHelp, value: fixed(exposure.burntSpots, 0) },
    {
      id: "blocked",
      name: texts.blocked,
      help: texts.blockedHelp(formatNumber(facts.blockedBelow, 3), percent(facts.mostBlocked, 0)),
      value: percent(exposure.blocked, 1),
      standing: exposure.isBlocked ? "bad" : "good",
    },
    {
      id: "luma",
      name: sceneTexts.meanLuma,
      help: sceneTexts.meanLumaHelp,
      value: fixed(exposure.meanLuma, 2),
    },
  ];
}

/** It measures the latest state a few times a second, so a slider need not stop for an answer. */
export class LightMeter {
  readonly #wanted;
  readonly #last = signal<{ of: object; at: number; exposures: Versions<Exposure> } | undefined>(undefined);
  readonly isBusy = computed(() => this.#last.value?.of !== this.#wanted.value);

  constructor(
    readonly scene: Scene,
    book: Workbook,
  ) {
    const cast = computed(() => scene.showing.value.cast ?? "nobody");
    this.#wanted = computed(() => ({
      before: scene.stagingOf(book.before.value),
      after: scene.stagingOf(book.after.value),
      isEdited: book.changedPaths.value.length > 0,
      shot: { cast: cast.value, ambiance: scene.subject.ambiance.value },
    }));
    this.#measureLater();
  }

  get measures(): Measure[] {
    const last = this.#last.value;
    if (!last) return [];
    const times = [...this.scene.frameMilliseconds].sort((left, right) => left - right);
    const frame = `${fixed(times[(times.length - 1) >> 1] ?? 0, 1)} ms`;
    return [
      ...compared(last.exposures, (exposure) => exposureMeasures(exposure, this.scene.facts)),
      {
        id: "frame",
        name: texts.frame,
        help: texts.frameHelp,
        value: this.scene.subject.isMoving.value ? frame : "–",
      },
    ];
  }

  #measureLater(): void {
    const { scene } = this;
    setTimeout(async () => {
      const isOld =
        scene.subject.isMoving.value && performance.now() > (this.#last.value?.at ?? 0) + refreshMilliseconds;
      try {
        if ((this.isBusy.value || isOld) && !document.hidden) await scene.share(() => this.#measure());
      } catch (error) {
        if (scene.gl.state.value === "ready") throw error;
      } finally {
        this.#measureLater();
      }
    }, pauseMilliseconds);
  }

  async #measure(): Promise<void> {
    const { scene } = this;
    const wanted = this.#wanted.value;
    for (const staging of wanted.isEdited ? [wanted.before, wanted.after] : [wanted.before]) {
      scene.stage(staging);
      scene.shoot(wanted.shot);
    }
    const before = await scene.collectExposure();
    const after = wanted.isEdited ? await scene.collectExposure() : before;
    this.#last.value = { of: wanted, at: performance.now(), exposures: { before, after } };
  }
}
