// Joins the scene, the match, the computer, the sound and what the browser keeps.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { Computer } from "games/duel/web/computer/computer";
import { Grimoire } from "games/duel/web/grimoire";
import type { Duel } from "games/duel/web/module/duel";
import type { LoadedModule } from "games/duel/web/module/load";
import type { Bot, Setup } from "games/duel/web/module/types";
import { Play } from "games/duel/web/play";
import { Scene, weather } from "games/duel/web/scene/scene";
import { jingleOf, moodOf } from "games/duel/web/sound/accompaniment";
import { GameSound } from "games/duel/web/sound/game_sound";
import { Spectacle } from "games/duel/web/spectacle";
import { matchAddress, type SavedMatch, savedMatch } from "games/duel/web/store/saved_match";
import { setSettings, settings } from "games/duel/web/store/settings";
import { Tutor } from "games/duel/web/tutorial/tutor";
import type { Report } from "web/problems";
import { randomSeed } from "web/random";
import { heldSlot, type Slot, wholeSlot } from "web/saves/slot";
import { askBeforeGoingHomeIf } from "web/ui/home_link";
import { provided } from "web/ui/provided";

export type DialogName = "settings" | "options" | "help" | "menu" | "log";

/** A tab that was hidden does not catch up. */
const longestFrameSeconds = 0.25;

/** `?graine=N` sets the deal of the next match. */
function newSeed(): number {
  const asked = new URLSearchParams(location.search).get("graine");
  if (asked && /^\d{1,9}$/.test(asked)) return Number(asked);
  return randomSeed();
}

export class App {
  readonly duel: Duel;
  readonly scene: Scene;
  readonly sound: GameSound;
  readonly play: Play;
  readonly computer: Computer;
  readonly tutor: Tutor;
  readonly spectacle = new Spectacle();
  readonly dialog = signal<DialogName | null>(null);
  readonly isGuided = signal(false);
  /** Why the saved match could not be resumed. */
  readonly badSave = signal<Report | null>(null);
  readonly #grimoire: Signal<Grimoire>;
  #revision = -1;
  #slot: Slot<SavedMatch> | null = null;

  constructor({ duel, wasmBinary }: LoadedModule, canvas: HTMLCanvasElement) {
    this.duel = duel;
    this.#grimoire = signal(new Grimoire(duel.call("content", {})));
    duel.call("idle", { seed: newSeed() });
    this.scene = new Scene(duel, canvas);
    this.sound = new GameSound(duel, wasmBinary);
    this.play = new Play(duel, this.sound);
    this.computer = new Computer(duel, wasmBinary);
    this.tutor = new Tutor(duel);
    this.#accompany();
    this.#keepMatch();
    askBeforeGoingHomeIf(() => this.play.table.value !== null && !heldSlot.value?.isKept);
    if (location.search === matchAddress) this.resume();
  }

  /** A resumed match keeps the cards that it began with. */
  get grimoire(): Grimoire {
    return this.#grimoire.value;
  }

  tick(elapsed: number, draw: boolean): void {
    const seconds = Math.min(elapsed, longestFrameSeconds);
    this.scene.tick(seconds, draw);
    const { revision, cueCount } = this.scene.glance.peek();
    const cues = cueCount > 0 ? this.duel.call("takeCues", {}) : [];
    this.sound.hear(cues);
    this.spectacle.tick(seconds, cues);
    this.play.tick(seconds);
    if (revision !== this.#revision) this.play.refresh();
    this.#revision = revision;

    const table = this.play.table.peek();
    if (table?.phase === "curtain") this.spectacle.clear();
    const opponent = this.isGuided.peek() ? this.tutor : this.computer;
    const isPaused = this.dialog.peek() || this.play.studied.peek();
    if (!table || isPaused || !opponent.tick(table, seconds)) return;
    if (table.draft) this.sound.play("draft-pick");
    this.play.refresh();
  }

  /** The sizes must have passed `checkSizes`. Each call deals anew. */
  begin({ teamSize, boardSize, isDrafted }: Omit<Setup, "seed">, bot: Bot | null): void {
    const refusal = this.duel.call("begin", { teamSize, boardSize, isDrafted, bot, seed: newSeed() });
    if (!refusal) this.enter("match");
  }

  resume(): void {
    const saved = savedMatch.value;
    const report = saved && this.duel.call("resume", { recording: saved.recording, bot: saved.bot });
    if (report?.ok) this.enter("match");
    else this.badSave.value = report;
  }

  /** The match stays saved. */
  readonly leave = (): void => {
    this.duel.call("idle", { seed: newSeed() });
    this.enter("title");
  };

  /** Shows what the module has just been given. A lesson is guided, and is not saved. */
  enter(place: "title" | "match" | "lesson"): void {
    history.replaceState(null, "", place === "match" ? matchAddress : location.pathname);
    this.computer.forget();
    if (place !== "title" && !settings.value.hasPlayed) setSettings({ hasPlayed: true });
    this.#slot?.release();
    this.#slot = place === "match" ? wholeSlot(savedMatch) : null;
    batch(() => {
      this.spectacle.clear();
      this.closeDialog();
      this.#grimoire.value = new Grimoire(this.duel.call("content", {}));
      this.isGuided.value = place === "lesson";
      this.play.table.value = null;
      this.play.refresh();
    });
  }

  open(dialog: DialogName): void {
    this.dialog.value = dialog;
  }

  readonly closeDialog = (): void => {
    this.dialog.value = null;
    this.play.studied.value = null;
  };

  #keepMatch(): void {
    let keptStamp = "";
    effect(() => {
      const table = this.play.table.value;
      if (!table || this.isGuided.value) return;
      const isOver = table.phase === "match-over";
      const stamp = JSON.stringify([table.setup, table.bot, table.moves, isOver]);
      if (stamp === keptStamp) return;
      keptStamp = stamp;
      const recording = this.duel.call("recording", {});
      this.#slot?.save(isOver ? null : { recording, bot: table.bot, round: table.roundNumber });
    });
  }

  #accompany(): void {
    const mood = computed(() => moodOf(this.play.table.value, this.grimoire.content.turns));
    const jingle = computed(() => jingleOf(this.play.table.value));
    effect(() => this.sound.setMood(mood.value));
    effect(() => this.sound.setWeather(weather.value));
    jingle.subscribe((name) => name && this.sound.play(name));
  }
}

export const [AppContext, useApp] = provided<App>("App");
