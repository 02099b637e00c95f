// Joins the scene, the match, the computer, the sound and what the browser keeps.
import { computed, effect, signal } from "@preact/signals";
import { Computer } from "games/duel/web/computer/computer";
import { Grimoire } from "games/duel/web/grimoire";
import type { Duel } from "games/duel/web/module/duel";
import type { LoadedModule } from "games/duel/web/module/load";
import type { Bot, Setup, Table } from "games/duel/web/module/types";
import { Play } from "games/duel/web/play";
import { Scene, weather } from "games/duel/web/scene/scene";
import { GameSound } from "games/duel/web/sound/game_sound";
import { Spectacle } from "games/duel/web/spectacle";
import { options, usualVolume } from "games/duel/web/store/options";
import { matchAddress, savedMatch } from "games/duel/web/store/saved_match";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Report } from "web/problems";

export type DialogName = "settings" | "options" | "help" | "menu" | "log";

/** A tab that was hidden does not catch up. */
const longestFrameSeconds = 0.25;
/** The music grows tense for this many last turns. */
const perilousTurns = 2;

/** `?graine=N` deals the same match each time. */
function newSeed(): number {
  const asked = new URLSearchParams(location.search).get("graine");
  if (asked && /^\d{1,9}$/.test(asked)) return Number(asked);
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export class App {
  readonly duel: Duel;
  readonly grimoire: Grimoire;
  readonly scene: Scene;
  readonly sound: GameSound;
  readonly play: Play;
  readonly computer: Computer;
  readonly spectacle = new Spectacle();
  readonly dialog = signal<DialogName | null>(null);
  readonly isGuided = signal(false);
  /** Why the saved match could not be resumed. */
  readonly badSave = signal<Report | null>(null);
  #revision = -1;

  constructor({ duel, content, kit }: LoadedModule, canvas: HTMLCanvasElement) {
    this.duel = duel;
    this.grimoire = new Grimoire(content);
    duel.call("idle", { seed: newSeed() });
    this.scene = new Scene(duel, canvas);
    this.sound = new GameSound(duel, kit.wasmBinary, () => {
      const { actions, music, ambience } = options.value;
      return { actions: actions / usualVolume, music: music / usualVolume, ambience: ambience / usualVolume };
    });
    this.play = new Play(duel, this.sound);
    this.computer = new Computer(duel, kit);
    this.#accompany();
    this.#keepMatch();
    if (location.search === matchAddress) this.resume();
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
    if (!table || this.dialog.peek() || !this.computer.tick(table, seconds)) return;
    if (table.draft) this.sound.play("draft-pick");
    this.play.refresh();
  }

  /** Without a seed, the cast and the cards are dealt anew. */
  begin(setup: Omit<Setup, "seed"> & Partial<Setup>, bot: Bot | null, isGuided = false): void {
    this.duel.call("begin", { seed: newSeed(), ...setup, bot });
    this.#enter(isGuided, matchAddress);
  }

  playAgain({ setup: { seed: _, ...setup }, bot }: Table): void {
    this.begin(setup, bot);
  }

  resume(): void {
    const saved = savedMatch.value;
    const report = saved && this.duel.call("resume", { recording: saved.recording, bot: saved.bot });
    if (saved && report?.ok) this.#enter(saved.isGuided, matchAddress);
    else this.badSave.value = report;
  }

  /** The match stays saved. */
  leave(): void {
    this.duel.call("idle", { seed: newSeed() });
    this.#enter(false, location.pathname);
  }

  open(dialog: DialogName): void {
    this.dialog.value = dialog;
  }

  readonly closeDialog = (): void => {
    this.dialog.value = null;
  };

  #enter(isGuided: boolean, address: string): void {
    history.replaceState(null, "", address);
    this.computer.forget();
    this.spectacle.clear();
    this.closeDialog();
    this.play.table.value = null;
    this.isGuided.value = isGuided;
    this.play.refresh();
  }

  #keepMatch(): void {
    let kept = "";
    effect(() => {
      const table = this.play.table.value;
      if (!table) return;
      const recording = this.duel.call("recording", {});
      const isOver = table.phase === "match-over";
      const stamp = `${isOver} ${this.isGuided.value} ${recording}`;
      if (stamp === kept) return;
      kept = stamp;
      const round = table.draft ? 0 : table.roundNumber;
      savedMatch.set(isOver ? null : { recording, bot: table.bot, isGuided: this.isGuided.value, round });
    });
  }

  #accompany(): void {
    const mood = computed(() => {
      const table = this.play.table.value;
      if (!table?.round) return "menu";
      if (table.phase === "round-over" || table.phase === "match-over") return null;
      return table.round.turn > this.grimoire.content.turns - perilousTurns ? "peril" : "duel";
    });
    const jingle = computed(() => {
      const table = this.play.table.value;
      if (!table?.round) return null;
      if (mood.value !== null) return table.bot && table.round.active === table.viewer ? "your-turn" : null;
      const winner = table.ends.at(-1)?.winner;
      if (!winner) return "draw";
      return !table.bot || winner === table.viewer ? "victory" : "defeat";
    });
    effect(() => this.sound.setMood(mood.value));
    effect(() => this.sound.setWeather(weather.value));
    jingle.subscribe((name) => name && this.sound.play(name));
  }
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("There is no App above this component");
  return app;
}
