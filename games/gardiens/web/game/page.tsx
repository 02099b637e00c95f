// What jeu.html and revoir.html both do to put a game on the screen.
import { MapLink } from "games/gardiens/web/game/cards/failures";
import { Board } from "games/gardiens/web/game/state/board";
import { type Driven, startClock } from "games/gardiens/web/game/state/clock";
import type { GameView } from "games/gardiens/web/game/state/game_view";
import { Staging } from "games/gardiens/web/game/state/staging";
import { type ComponentChild, render } from "preact";
import { isTouch } from "web/device";
import { GlCanvas } from "web/module/gl_canvas";
import { Failure } from "web/ui/status";
import "games/gardiens/web/problems";
import "./game.css";
import "./curtain.css";

export function elementOf<Type extends HTMLElement>(id: string): Type {
  const element = document.querySelector<Type>(`#${id}`);
  if (!element) throw new Error(`This page has no #${id}`);
  return element;
}

export function show(view: ComponentChild): void {
  render(view, elementOf("interface"));
}

export function showFailure(error: unknown): void {
  show(
    <Failure error={error}>
      <MapLink />
    </Failure>,
  );
}

/** Null without WebGL 2. */
export function stage(game: GameView): Staging | null {
  const gl = new GlCanvas(game.gardiens, elementOf("picture"));
  if (gl.state.value === "missing") return null;
  const board = new Board(gl, elementOf("clear-area"), () => [
    ...game.level.pedestals,
    ...game.level.bonusPedestals,
  ]);
  return new Staging(board, elementOf("curtain"), game.level.era);
}

/** A clicked button would keep the focus, and the next shortcut would pin its tip over the board. */
function keepFocusOffTips(event: MouseEvent): void {
  if (!isTouch.value && event.target instanceof Element && event.target.closest(".has-tip"))
    event.preventDefault();
}

export function run({ gardiens, tick }: Driven): void {
  addEventListener("mousedown", keepFocusOffTips);
  startClock({
    gardiens,
    tick(seconds, draw) {
      try {
        tick(seconds, draw);
      } catch (error) {
        showFailure(error);
        throw error; // Which stops the clock.
      }
    },
  });
}
