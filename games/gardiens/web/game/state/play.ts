// Joins the parts of the page, and moves them all on at each tick.

import { batch, computed, effect, signal } from "@preact/signals";
import { Controls } from "games/gardiens/web/game/state/controls";
import { after } from "games/gardiens/web/game/state/cycle";
import type { Match } from "games/gardiens/web/game/state/match";
import { type Notice, Spectacle, useSpectacle } from "games/gardiens/web/game/state/spectacle";
import type { Staging } from "games/gardiens/web/game/state/staging";
import { Tutorial } from "games/gardiens/web/game/state/tutorial";
import { optionChoices, options } from "games/gardiens/web/store/options";
import { askBeforeGoingHomeIf } from "web/ui/home_link";

export type Screen = "start" | "playing" | "paused" | "menu" | "options" | "end";

export class Play extends Spectacle<Match> {
  readonly controls: Controls;
  readonly tutorial: Tutorial;
  readonly screen = signal<Screen>("start");

  /** Whether the board answers the player and time goes by. */
  readonly isRunning = computed(
    () => this.screen.value === "playing" && !this.tutorial.card.value && !this.isInterrupted,
  );

  constructor(match: Match, staging: Staging) {
    super(match, staging);
    this.controls = new Controls(match);
    this.tutorial = new Tutorial(match);
    const { gardiens } = match;

    effect(() => void gardiens.call("setSpeed", { speed: this.#speed }));
    effect(() => void gardiens.call("setOverlay", this.controls.overlay));
    effect(() => {
      if (this.isInterrupted) this.#pauseBattle();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leave();
    });
    addEventListener("pagehide", () => this.#leave());
    askBeforeGoingHomeIf(() => match.wouldBeLost);
  }

  /** Not in the options, where the music's volume is being judged. */
  get isMuffled(): boolean {
    return (
      this.screen.value === "paused" || this.screen.value === "menu" || this.tutorial.card.value !== null
    );
  }

  show(screen: Screen): void {
    batch(() => {
      this.controls.cancel();
      this.controls.hovered.value = null;
      this.screen.value = screen;
      if (screen === "playing") this.tutorial.watch();
    });
  }

  togglePause(): void {
    this.show(this.screen.value === "playing" ? "paused" : "playing");
  }

  nextSpeed(): void {
    options.change({ speed: after(options.value.speed, optionChoices.speed) });
  }

  restart(): void {
    this.#playAgain(() => {
      this.match.restart();
      this.tutorial.reset();
    });
    this.board.frame();
  }

  retryWave(): void {
    this.#playAgain(() => this.match.retryWave());
  }

  protected afterFrame(seconds: number): void {
    this.controls.tick(seconds);
    if (!this.isRunning.value) return;
    this.tutorial.watch();
    if (this.controls.aiming.value === "walk") this.tutorial.finishHeroLesson();
    if (this.match.isOver.value && this.match.hasSettled.value) this.show("end");
  }

  protected isWorthShowing(notice: Notice): boolean {
    return !(notice.type === "guardian-arrived" && this.tutorial.willIntroduce(notice.id));
  }

  get #speed(): number {
    if (!this.isRunning.value) return this.match.isOver.value ? 1 : 0;
    return this.match.phase.value === "fighting" ? options.value.speed : 1;
  }

  #playAgain(rewind: () => void): void {
    batch(() => {
      this.clearAnnouncements();
      rewind();
      this.show("playing");
    });
  }

  /** Between waves nothing is at stake, so there is no pause to come back to. */
  #pauseBattle(): void {
    if (this.screen.peek() === "playing" && this.match.phase.peek() === "fighting") this.show("paused");
  }

  #leave(): void {
    this.#pauseBattle();
    this.match.leave();
  }
}

export function usePlay(): Play {
  const play = useSpectacle();
  if (!(play instanceof Play)) throw new Error("This component needs a game that is being played");
  return play;
}
