// The game being played, as signals. Every figure here comes from the module.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { GameView } from "games/gardiens/web/game/state/game_view";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Ambiance, Content, Decision, Level, Refusal, Status } from "games/gardiens/web/module/types";
import { Reporter } from "games/gardiens/web/online/reporter";
import { draftLevelId, isMadeLevelId, ownLevelId, ownLevelKey } from "games/gardiens/web/store/own_level";
import { markWon } from "games/gardiens/web/store/progress";
import { savedGameOf, slotOf } from "games/gardiens/web/store/saved_game";
import { addScore } from "games/gardiens/web/store/scores";
import { randomSeed } from "web/random";

/** What the address asks to play. */
export interface Request {
  /** The value of `niveau`. */
  id: string;
  /** The name under which the module holds the level's file. */
  file: string;
  /** The value of `graine`, as typed. */
  seed: string | null;
  /** Whether `file` is a recording to play on from, rather than a level. */
  isTakeOver: boolean;
}

/** Undefined unless it is a whole number of 32 bits. */
export function seedOf({ seed }: Request): number | undefined {
  return seed !== null && /^\d+$/.test(seed) && Number(seed) < 2 ** 32 ? Number(seed) : undefined;
}

const savedFile = "saved-game.json";
/** Time to see the last monster fall, or get in, and for a hurried click to land, before a card opens. */
const settleSeconds = 1.4;

export class Match extends GameView {
  /** The saved game's own, when one is resumed. */
  level: Level;
  /** Whether this game comes from an earlier visit. */
  isResumed = false;
  /** Whether an earlier visit left a game that could not be replayed. */
  hasUnreadableSave = false;
  /** The place among the best scores, from 1, once an arena is lost. */
  scorePlace = 0;
  /** Null for a game that the server never hears of. */
  reporter: Reporter | null = null;
  /** What its win, unfinished game and scores are kept under: never the id inside the file, which a copy shares. */
  readonly #key: string;
  /** Null for a game that is not kept. */
  readonly #slot;
  readonly ambiance: Signal<Ambiance>;
  readonly status: Signal<Status>;
  readonly #secondsToSettle = signal(0);
  #isWorthSaving = false;
  /** A tab that has not played since must not bring back a game that another has finished. */
  #lastSaved = "";

  /** False for a moment after each wave. */
  readonly hasSettled = computed(() => this.#secondsToSettle.value <= 0);
  readonly monstersLeft = this.part((status) => status.monstersLeft);
  readonly powers = this.part((status) => status.powers);
  readonly hero = this.part((status) => status.hero);
  readonly blessingsOffered = this.part((status) => status.blessingsOffered);

  readonly #revision = this.part((status) => status.revision);
  readonly pedestals = this.#atEachRevision(() => this.gardiens.call("pedestals", {}));
  readonly forecast = this.#atEachRevision(() => this.gardiens.call("forecast", {}));
  /** A guardian that has arrived for this very wave, while it can be bought and stands nowhere yet. */
  readonly newcomer = computed(() => {
    const pedestals = this.pedestals.value;
    const isAwaited = (id: string) =>
      pedestals.every(({ guardian }) => guardian?.id !== id) &&
      pedestals.some(({ offers }) => offers.some((offer) => offer.id === id && !offer.refusal));
    return this.level.guardians.find(({ id, wave }) => wave > 1 && wave === this.wave.value && isAwaited(id))
      ?.id;
  });

  /** `level` has been checked. Resumes its saved game if there is one, or else starts anew. */
  constructor(
    gardiens: Gardiens,
    content: Content,
    readonly request: Request,
    level: Level,
  ) {
    super(gardiens, content);
    this.level = level;
    this.#key = this.isOwnFile ? ownLevelKey(level.fingerprint) : request.id;
    this.#slot = this.isTakeOver || this.isTrial ? null : slotOf(this.#key);
    if (!this.#slot || !this.#resume()) this.#start();
    this.ambiance = signal(this.level.ambiance);
    this.status = signal(gardiens.call("status", {}));
  }

  get isOwnFile(): boolean {
    return this.request.id === ownLevelId || isMadeLevelId(this.request.id);
  }

  /** The editor's draft. Its games are not kept, or they would crowd out the player's real ones. */
  get isTrial(): boolean {
    return this.request.id === draftLevelId;
  }

  /** Such a game counts for nothing: it is not kept, ranked or shared, and leaves progress as it is. */
  get isTakeOver(): boolean {
    return this.request.isTakeOver;
  }

  /** A player's file, or a copy under another name, has no place in the campaign. */
  get place(): Level["place"] {
    return this.#key === this.level.id && !this.isTakeOver ? this.level.place : null;
  }

  /** The key of its best scores, if this is a ranked game in an arena. */
  get arena(): string | null {
    return this.level.waves === null && !this.isTakeOver && !this.isTrial ? this.#key : null;
  }

  decide(...decision: Decision): Refusal | null {
    const refusal = this.gardiens.call("decide", { decision });
    if (refusal) return refusal;
    if (decision[0] === "lancerVague") this.reporter?.waveLaunched();
    this.#isWorthSaving = true;
    this.status.value = this.gardiens.call("status", {});
    this.save();
    return null;
  }

  refresh(seconds: number): void {
    const before = this.phase.peek();
    const status = this.gardiens.call("status", {});
    this.status.value = status;
    this.#secondsToSettle.value -= seconds;
    if (status.phase === before) return;

    this.#secondsToSettle.value = settleSeconds;
    if (this.isTakeOver) return;
    if (status.phase === "won" && !this.isOwnFile) markWon(this.#key);
    if (status.phase === "lost" && this.arena) {
      this.scorePlace = addScore(this.arena, { waves: status.wavesHeld, kills: status.kills });
    }
    if (this.isOver.peek()) this.reporter?.share();
    if (this.#isFinished) this.#slot?.save(null);
    this.save();
  }

  /** The player may never come back to it. */
  leave(): void {
    this.save();
    if (this.wavesHeld.peek() > 0 && !this.isOver.peek()) this.reporter?.share();
  }

  /** Whether the player, leaving now, would not find this game again. A level's trial is no game. */
  get wouldBeLost(): boolean {
    return this.#isWorthSaving && !this.#isFinished && !this.isTrial && !this.#slot?.isKept;
  }

  restart(): void {
    this.leave();
    this.#slot?.save(null);
    this.#start();
    batch(() => {
      this.ambiance.value = this.level.ambiance;
      this.#beginAttempt();
    });
  }

  retryWave(): void {
    this.gardiens.call("retryWave", {});
    batch(() => this.#beginAttempt());
    this.save();
  }

  save(): void {
    if (!this.#slot || !this.#isWorthSaving || this.#isFinished) return;
    const recording = this.gardiens.call("recording", {});
    if (recording === this.#lastSaved) return;
    this.#lastSaved = recording;
    const { name } = this.level;
    this.#slot.save({
      level: this.#key,
      name,
      wave: this.wave.peek(),
      recording,
      uploadKey: this.reporter?.key,
    });
  }

  /** Outside an arena a defeat is not the end, since its wave can be tried again. */
  get #isFinished(): boolean {
    return this.arena ? this.isOver.peek() : this.phase.peek() === "won";
  }

  #start(): void {
    if (this.isTakeOver) {
      this.#takeOver();
      return;
    }
    const seed = this.level.rankedSeed ?? seedOf(this.request) ?? randomSeed();
    this.level = this.gardiens.call("start", { name: this.request.file, seed }).value ?? this.level;
    this.reporter = this.#newReporter();
    this.isResumed = false;
    this.#isWorthSaving = false;
    this.#lastSaved = "";
  }

  /** From a game that is over, it is the last wave that gets played. */
  #takeOver(): void {
    this.gardiens.call("resume", { name: this.request.file });
    const { phase } = this.gardiens.call("status", {});
    if (phase === "won" || phase === "lost") this.gardiens.call("retryWave", {});
    this.isResumed = true;
  }

  #resume(): boolean {
    const saved = savedGameOf(this.#key);
    if (!saved) return false;
    this.gardiens.putFile(savedFile, new TextEncoder().encode(saved.recording));
    const level = this.gardiens.call("resume", { name: savedFile }).value;
    this.hasUnreadableSave = !level;
    if (!level) return false;
    this.level = level;
    if (this.gardiens.call("status", {}).phase === "lost") this.gardiens.call("retryWave", {});
    this.#lastSaved = this.gardiens.call("recording", {});
    this.reporter = this.#newReporter(saved.uploadKey);
    this.isResumed = true;
    this.#isWorthSaving = true;
    return true;
  }

  #newReporter(uploadKey?: string): Reporter | null {
    if (this.isOwnFile) return null;
    return new Reporter(this.#key, () => this.gardiens.call("recording", {}), uploadKey);
  }

  #beginAttempt(): void {
    this.#secondsToSettle.value = 0;
    this.status.value = this.gardiens.call("status", {});
  }

  #atEachRevision<Value>(ask: () => Value): ReadonlySignal<Value> {
    return computed(() => {
      void this.#revision.value;
      return ask();
    });
  }
}
