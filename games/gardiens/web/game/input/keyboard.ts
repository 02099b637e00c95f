// The whole game by keyboard. An open dialog keeps the keys to itself.

import { keyName, shortcuts } from "games/gardiens/web/game/input/keys";
import type { PowerName } from "games/gardiens/web/game/state/controls";
import type { Play } from "games/gardiens/web/game/state/play";
import type { Point } from "games/gardiens/web/module/types";
import { arrowOf, nearestTowards, topDialog } from "web/keys";

const powerNames: PowerName[] = ["meteor", "frost", "walk", "shockwave", "leap"];
/** In cells. */
const aimStep = 0.5;

export const pedestalButtonId = (pedestal: number) => `pedestal-${pedestal}`;

function moveAmongPedestals({ match, board }: Play, direction: Point): void {
  // As the camera shows them, which may be askew.
  const pedestals = match.pedestals.value.map((pedestal) => ({
    ...pedestal,
    at: board.toScreen(pedestal.at),
  }));
  const current = pedestals.find(({ id }) => document.activeElement?.id === pedestalButtonId(id));
  const next = current
    ? nearestTowards(pedestals, ({ at }) => at, { from: current.at, towards: direction })
    : pedestals.find(({ rank }) => rank === 0);
  if (next) document.getElementById(pedestalButtonId(next.id))?.focus();
}

function moveInMenu({ x, y }: Point): void {
  const buttons = [...document.querySelectorAll<HTMLElement>("[data-choice]")];
  const current = buttons.findIndex((button) => button.matches(":focus"));
  const step = x + y;
  buttons.at(current === -1 && step < 0 ? -1 : (current + step) % buttons.length)?.focus();
}

/** Where an aim starts: on the leading monster for the meteor, else on the hero. */
function startingAim({ match, controls }: Play): Point {
  const { sighted, hero } = match.status.value;
  const subject = controls.aiming.value === "meteor" ? sighted[0] : hero;
  return subject?.at ?? { x: match.level.width / 2, y: match.level.height / 2 };
}

function move(play: Play, direction: Point): void {
  const { controls } = play;
  if (controls.aiming.value) {
    const { x, y } = controls.target.value ?? startingAim(play);
    controls.aimAt({ x: x + direction.x * aimStep, y: y + direction.y * aimStep });
  } else if (controls.selected.value) {
    moveInMenu(direction);
  } else {
    moveAmongPedestals(play, direction);
  }
}

/** What a key does now, if anything. */
function actionOf(play: Play, key: string): (() => void) | undefined {
  const { controls, staging } = play;
  if (key === shortcuts.pause) return () => play.togglePause();
  if (key === "Escape") return () => (controls.isBusy ? controls.cancel() : play.show("menu"));
  if (key === shortcuts.style) return () => staging.nextStyle();
  if (key === shortcuts.camera && staging.era.value === "voxel") return () => staging.nextCamera();
  if (!play.isRunning.value) return key === " " ? () => play.togglePause() : undefined;

  const direction = arrowOf({ key });
  if (direction) return () => move(play, direction);
  if (key === "Enter" && controls.aiming.value) return () => controls.release();
  if (key === " ") return () => controls.launchWave();
  if (key === shortcuts.speed) return () => play.nextSpeed();

  const choice = controls.choices.value.find(({ kind }, index) =>
    kind === "build" ? key === String(index + 1) : key === shortcuts[kind],
  );
  if (choice) return () => controls.choose(choice);
  if (key === shortcuts.takeBack) return () => controls.takeBackLast();

  const power = powerNames.find((name) => shortcuts[name] === key && controls.power(name));
  if (!power) return undefined;
  return () => {
    controls.use(power);
    if (controls.aiming.value) controls.aimAt(startingAim(play));
  };
}

export function listenToKeyboard(play: Play): void {
  const isOurs = () => !topDialog() && !play.isInterrupted;

  addEventListener("keydown", (event) => {
    const key = keyName(event);
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== shortcuts.takeBack);
    // A held Enter would go through a pedestal's menu and buy.
    if (event.repeat && key === "Enter") event.preventDefault();
    const action = isOurs() && !isBrowsers ? actionOf(play, key) : undefined;
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || arrowOf(event)) action();
  });

  // Firefox presses the focused button when Space comes up, even after a prevented keydown.
  addEventListener("keyup", (event) => {
    if (event.key === " " && isOurs()) event.preventDefault();
  });
}
