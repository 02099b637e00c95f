// A game on the screen, played or watched: its picture, and what shows over it for a moment.

import { batch, effect, type ReadonlySignal } from "@preact/signals";
import type { Board } from "games/gardiens/web/game/state/board";
import { after } from "games/gardiens/web/game/state/cycle";
import type { GameView } from "games/gardiens/web/game/state/game_view";
import { Passing } from "games/gardiens/web/game/state/passing";
import type { Staging } from "games/gardiens/web/game/state/staging";
import { Studio } from "games/gardiens/web/module/studio";
import { ambiances, type News } from "games/gardiens/web/module/types";
import { isUprightPhone } from "web/device";
import { isMotionReduced } from "web/options/options";
import { provided } from "web/ui/provided";

export type NewsOf<Type extends News["type"]> = Extract<News, { type: Type }>;
export type Notice = NewsOf<"guardian-arrived" | "hero-levelled" | "hero-knocked-out">;

export abstract class Spectacle<Game extends GameView = GameView> {
  readonly board: Board;
  readonly studio: Studio;
  readonly coins = new Passing<NewsOf<"gold">>({ seconds: 1.1, most: 30 });
  readonly banners = new Passing<NewsOf<"wave-launched" | "wave-held">>({ seconds: 1.8, most: 1 });
  readonly notices = new Passing<Notice>({ seconds: 5, most: 2 });

  /** Whether time goes by. */
  abstract readonly isRunning: ReadonlySignal<boolean>;
  /** Whether the music steps back. */
  abstract get isMuffled(): boolean;

  constructor(
    readonly match: Game,
    readonly staging: Staging,
  ) {
    this.board = staging.board;
    this.studio = new Studio(this.board.gl);
    effect(() => void match.gardiens.call("setReducedMotion", { reduced: isMotionReduced.value }));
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
      this.afterFrame(seconds);
    });
  }

  nextAmbiance(): void {
    this.match.setAmbiance(after(this.match.ambiance.value, ambiances));
  }

  protected abstract afterFrame(seconds: number): void;

  protected abstract isWorthShowing(notice: Notice): boolean;

  protected clearAnnouncements(): void {
    for (const passing of [this.coins, this.banners, this.notices]) passing.clear();
  }

  #announce(news: News): void {
    if (news.type === "gold") this.coins.add(news);
    else if (news.type === "wave-launched" || news.type === "wave-held") this.banners.add(news);
    else if (this.isWorthShowing(news)) this.notices.add(news);
  }
}

export const [SpectacleContext, useSpectacle] = provided<Spectacle>("Spectacle");
