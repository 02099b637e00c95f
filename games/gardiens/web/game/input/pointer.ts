// Mouse and finger on the board. Both aim while they are down, and act when they lift.

import type { Play } from "games/gardiens/web/game/state/play";
import type { Picked } from "games/gardiens/web/module/types";
import { isTouch } from "web/device";

/** How far from a pedestal or the hero a finger may land, in cells. */
const fingerSlack = 1;
/** A press that moves further, in CSS pixels, is a drag. */
const dragDistance = 12;

interface Press {
  down: PointerEvent;
  /** It began on the hero: a tap leaves him chosen, and a drag sends him. */
  tookHero: boolean;
}

function isDrag(down: PointerEvent, now: PointerEvent): boolean {
  return Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > dragDistance;
}

export function listenToPointer(play: Play, surface: HTMLElement): void {
  const { board, controls } = play;
  let press: Press | undefined;

  // What is right under the pointer comes before what is merely near it.
  const pick = (event: PointerEvent): Picked | null => {
    const exact = board.pick(event);
    if (!isTouch.value || !exact || exact.hero || exact.pedestal !== null) return exact;
    return board.pick(event, fingerSlack);
  };

  const follow = (event: PointerEvent) => {
    const picked = pick(event);
    if (!picked) return;
    const isAiming = controls.aiming.value !== null;
    if (isAiming) controls.aimAt(picked.ground);
    controls.hovered.value = isAiming || event.pointerType !== "mouse" ? null : picked.pedestal;
    const isOverSomething = picked.hero || picked.pedestal !== null;
    surface.style.cursor = isAiming ? "crosshair" : isOverSomething ? "pointer" : "";
  };

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    if (play.screen.value === "paused") return play.togglePause();
    if (!play.isRunning.value) return;
    const tookHero = controls.aiming.value === null && pick(event)?.hero === true;
    if (tookHero) controls.use("walk");
    else follow(event);
    press = { down: event, tookHero };
    surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener("pointermove", (event) => {
    if (event.isPrimary && play.isRunning.value) follow(event);
  });

  surface.addEventListener("pointerup", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { down, tookHero } = press;
    press = undefined;
    if (!play.isRunning.value || (tookHero && !isDrag(down, event))) return;
    if (controls.aiming.value) controls.release();
    else if (!isDrag(down, event)) controls.toggle(pick(event)?.pedestal ?? null);
  });

  surface.addEventListener("pointercancel", () => {
    press = undefined;
    controls.target.value = null;
  });

  surface.addEventListener("pointerleave", () => {
    controls.hovered.value = null;
  });

  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A long press raises it too, and must not end an aim.
    if (!press) controls.cancel();
  });

  // No gesture of the browser's: its click would land on the wheel just opened, and a quick drag
  // would count as a fling, which swallows the next tap.
  surface.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  // A press must not take the focus from the menu it opens, nor light up a pedestal's button.
  surface.addEventListener("mousedown", (event) => event.preventDefault());
}
