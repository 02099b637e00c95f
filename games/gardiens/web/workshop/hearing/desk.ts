// What the sound workshop is looking at, and all that it has measured.
import { computed, signal } from "@preact/signals";
import { type EffectBook, situations, soundFiles } from "games/gardiens/web/module/sound_types";
import { type Era, eras } from "games/gardiens/web/module/types";
import { type Version, Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { Loudspeaker } from "games/gardiens/web/workshop/hearing/loudspeaker";
import { Notebook, type Study } from "games/gardiens/web/workshop/hearing/notebook";
import { effectsPath, moods, Studies } from "games/gardiens/web/workshop/hearing/studies";
import type {
  ClipMeasures,
  HeardEffect,
  LevelMeasures,
  SituationId,
} from "games/gardiens/web/workshop/module/hearing/calls";
import type { LoadedWorkshop } from "games/gardiens/web/workshop/module/load";
import type { Keys } from "web/json_edits";
import { inLanguage } from "web/language";
import { fetchData } from "web/module/load";
import { ReportError } from "web/problems";

export type Subject =
  { kind: "effect"; id: string } | { kind: "cloud" | "music" } | { kind: "situation"; id: SituationId };

export function linkTo(subject: Subject): string {
  return "id" in subject ? `#${subject.kind}/${encodeURI(subject.id)}` : `#${subject.kind}`;
}

/** The levels come once the music has been measured. */
export type EffectMeasures = ClipMeasures & Partial<LevelMeasures>;

/** No control shows the scores, the instruments, or two recipes at once. */
function omittedBeside(path: string, [, effect]: Keys, ids: string[]): Keys[] {
  if (path !== effectsPath) return [["partitions"], ["instruments"], ["arrangements"]];
  return effect === undefined
    ? [["bruitages"]]
    : ids.filter((id) => id !== effect).map((id) => ["bruitages", id]);
}

export class SoundDesk {
  readonly notebook = new Notebook();
  readonly studies: Studies;
  readonly loudspeaker: Loudspeaker;
  readonly #hash = signal(location.hash);
  /** Of the situation shown. Until one is chosen, that of its level. */
  readonly chosenEra = signal<Era | undefined>(undefined);
  readonly #levels = new WeakMap<HeardEffect, { music: string; levels: LevelMeasures[] }>();

  readonly subject = computed<Subject>(() => {
    const all: Subject[] = [
      ...this.catalogue.effects.map(({ id }) => ({ kind: "effect", id }) as const),
      ...situations.map((id) => ({ kind: "situation", id }) as const),
      { kind: "cloud" },
      { kind: "music" },
    ];
    return all.find((subject) => linkTo(subject) === this.#hash.value) ?? all[0] ?? { kind: "cloud" };
  });

  /** The one shown, then the stored one when it goes behind the edits. */
  readonly versions = computed<[Version, ...Version[]]>(() =>
    this.book.shownVersion.value === "after" ? ["after", "before"] : ["before"],
  );

  readonly #waveMusic = this.#byVersion((version) =>
    eras.map((era) => this.studies.music(version, era, "wave")),
  );
  readonly #effects = this.#byVersion((version) =>
    this.catalogue.effects.map(({ id }) => this.studies.effect(version, id)),
  );
  readonly #music = this.#byVersion((version) =>
    moods.flatMap((mood) => eras.map((era) => this.studies.music(version, era, mood))),
  );
  readonly #situations = this.#byVersion((version) =>
    situations.map((id) => this.studies.situation(version, this.ownEras[id], id)),
  );

  private constructor(
    readonly book: Workbook,
    readonly catalogue: EffectBook,
    readonly ownEras: Record<SituationId, Era>,
    workers: Pick<Studies, "quick" | "patient">,
  ) {
    this.studies = new Studies(book, workers.quick, workers.patient, (id) => this.keysOfEffect(id));
    this.loudspeaker = new Loudspeaker(book, workers.quick, catalogue);
    addEventListener("hashchange", () => {
      this.loudspeaker.stop();
      this.chosenEra.value = undefined;
      this.#hash.value = location.hash;
    });
    this.notebook.workThrough(() => this.#pictures(this.#shownFirst()));
    this.notebook.workThrough(() => [...this.#behindTheSubject(this.#shownFirst()), ...this.everything()]);
  }

  static async open({ workshop, startWorker }: LoadedWorkshop): Promise<SoundDesk> {
    const workers = { quick: startWorker(), patient: startWorker() };
    const catalogue = workshop.call("loadEffects", {});
    if (!catalogue.value) throw new ReportError(catalogue);
    const orchestras = workshop.call("loadOrchestras", {});
    if (!orchestras.value) throw new ReportError(orchestras);

    const paths = workshop.call("situationLevels", {});
    const ownEras = situations.map(async (id) => {
      const bytes = await fetchData(paths[id]);
      for (const worker of Object.values(workers)) worker.putFile(paths[id], bytes);
      // A broken level is reported by its situation alone.
      return [id, workshop.game.checkLevel(paths[id], bytes).value?.era ?? eras[0]];
    });
    const ids = catalogue.value.effects.map(({ id }) => id);
    const book = new Workbook(workshop, (path, keys) => omittedBeside(path, keys, ids));
    await book.open(soundFiles);
    return new SoundDesk(book, catalogue.value, Object.fromEntries(await Promise.all(ownEras)), workers);
  }

  /** The file may spell an id otherwise than the game does. */
  keysOfEffect(id: string): Keys {
    const spellings = Object.keys(this.book.valueBefore(effectsPath, ["bruitages"]) ?? {});
    const place = this.catalogue.effects.findIndex((effect) => effect.id === id);
    return ["bruitages", spellings.includes(id) ? id : (spellings[place] ?? id)];
  }

  nameOfEffect(id: string): string {
    return inLanguage(this.catalogue.effects.find((effect) => effect.id === id)?.name ?? id);
  }

  eraOf(situation: SituationId): Era {
    return this.chosenEra.value ?? this.ownEras[situation];
  }

  /** One an era. Empty until the effect has been heard. */
  measuresOf(version: Version, study: Study<HeardEffect>): EffectMeasures[] {
    const heard = this.notebook.read(study);
    if (!heard) return [];
    const music = this.#waveMusic[version].value.flatMap(
      (wave) => this.notebook.read(wave)?.loudness.value ?? [],
    );
    if (music.length === eras.length && this.#levels.get(heard)?.music !== String(music)) {
      const effect = heard.eras.map(({ lufs }) => lufs);
      const levels = this.book.workshop.call("levelsBesideMusic", { role: heard.role, effect, music });
      this.#levels.set(heard, { music: String(music), levels });
    }
    return heard.eras.map(({ measures }, era) => ({ ...this.#levels.get(heard)?.levels[era], ...measures }));
  }

  /** All that a picture of the subject waits for. */
  needs(versions: Version[]): Study<unknown>[] {
    return [...this.#pictures(versions), ...this.#behindTheSubject(versions)];
  }

  /** In the order in which it is measured while nothing else is asked for. */
  everything(): Study<unknown>[] {
    const lists = [this.#waveMusic, this.#effects, this.#music, this.#situations];
    return (["after", "before"] as const).flatMap((version) =>
      lists.flatMap<Study<unknown>>((list) => list[version].value),
    );
  }

  #shownFirst(): Version[] {
    return [...new Set([...this.versions.value, "after" as const])];
  }

  #pictures(versions: Version[]): Study<unknown>[] {
    const subject = this.subject.value;
    return subject.kind === "effect"
      ? versions.map((version) => this.studies.pictures(version, subject.id))
      : [];
  }

  #behindTheSubject(versions: Version[]): Study<unknown>[] {
    const subject = this.subject.value;
    return versions.flatMap((version): Study<unknown>[] => {
      if (subject.kind === "situation")
        return [this.studies.situation(version, this.eraOf(subject.id), subject.id)];
      if (subject.kind === "music") return this.#music[version].value;
      return [
        ...this.#waveMusic[version].value,
        ...(subject.kind === "cloud" ? this.#effects[version].value : []),
      ];
    });
  }

  #byVersion<Value>(make: (version: Version) => Value) {
    return { before: computed(() => make("before")), after: computed(() => make("after")) };
  }
}
