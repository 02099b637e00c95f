// Joins the parts of the page, and moves them all on at each tick.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Board } from "games/gardiens/web/game/state/board";
import { Controls } from "games/gardiens/web/game/state/controls";
import { after } from "games/gardiens/web/game/state/cycle";
import { isUprightPhone, prefersReducedMotion } from "games/gardiens/web/game/state/device";
import type { Match } from "games/gardiens/web/game/state/match";
import { Passing } from "games/gardiens/web/game/state/passing";
import type { Staging } from "games/gardiens/web/game/state/staging";
import { Tutorial } from "games/gardiens/web/game/state/tutorial";
import { Studio } from "games/gardiens/web/module/studio";
import type { Ambiance, News } from "games/gardiens/web/module/types";
import { optionChoices, options, setOption } from "games/gardiens/web/store/options";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export type Screen = "start" | "playing" | "paused" | "menu" | "options" | "end";
export type NewsOf<Type extends News["type"]> = Extract<News, { type: Type }>;
export type Notice = NewsOf<"guardian-arrived" | "hero-levelled" | "hero-knocked-out">;

const dayCycle: Ambiance[] = ["aube", "midi", "doree", "nuit"];

export class Play {
  readonly controls: Controls;
  readonly tutorial: Tutorial;
  readonly studio: Studio;
  readonly screen = signal<Screen>("start");
  readonly coins = new Passing<NewsOf<"gold">>({ seconds: 1.1, most: 30 });
  readonly banners = new Passing<NewsOf<"wave-launched" | "wave-held">>({ seconds: 1.8, most: 1 });
  readonly notices = new Passing<Notice>({ seconds: 5, most: 2 });

  /** Whether the board answers the player and time goes by. */
  readonly isRunning = computed(
    () => this.screen.value === "playing" && !this.tutorial.card.value && !this.isInterrupted,
  );

  constructor(
    readonly match: Match,
    readonly board: Board,
    readonly staging: Staging,
  ) {
    this.studio = new Studio(board.gl);
    this.controls = new Controls(match);
    this.tutorial = new Tutorial(match);
    const { gardiens } = match;

    effect(() => void gardiens.call("setSpeed", { speed: this.#speed }));
    effect(() => void gardiens.call("setOverlay", this.controls.overlay));
    effect(() => void gardiens.call("setReducedMotion", { reduced: prefersReducedMotion.value }));
    effect(() => {
      if (this.isInterrupted) this.#pauseBattle();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leave();
    });
    addEventListener("pagehide", () => this.#leave());
  }

  /** The board cannot be seen. */
  get isInterrupted(): boolean {
    return isUprightPhone.value || this.board.isLost.value;
  }

  tick(seconds: number, draw: boolean): void {
    const { match } = this;
    match.gardiens.frame(seconds, draw);
    batch(() => {
      match.refresh(seconds);
      for (const passing of [this.coins, this.banners, this.notices]) passing.age(seconds);
      for (const news of match.gardiens.call("takeNews", {})) this.#announce(news);
      this.controls.tick(seconds);
      if (!this.isRunning.value) return;
      this.tutorial.watch();
      if (match.isOver.value && match.hasSettled.value) this.show("end");
    });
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
    setOption("speed", after(options.value.speed, optionChoices.speed));
  }

  nextAmbiance(): void {
    this.match.setAmbiance(after(this.match.ambiance.value, dayCycle));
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

  get #speed(): number {
    if (!this.isRunning.value) return this.match.isOver.value ? 1 : 0;
    return this.match.phase.value === "fighting" ? options.value.speed : 1;
  }

  #playAgain(rewind: () => void): void {
    batch(() => {
      for (const passing of [this.coins, this.banners, this.notices]) passing.clear();
      rewind();
      this.show("playing");
    });
  }

  #announce(news: News): void {
    if (news.type === "gold") this.coins.add(news);
    else if (news.type === "wave-launched" || news.type === "wave-held") this.banners.add(news);
    else if (!(news.type === "guardian-arrived" && this.tutorial.willIntroduce(news.id)))
      this.notices.add(news);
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

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("This component needs a PlayContext");
  return play;
}
