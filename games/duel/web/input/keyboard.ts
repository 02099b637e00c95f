// The shortcuts of a round.

import type { App } from "games/duel/web/app";
import { areKeysTaken, arrowOf, digitOf, historyStepOf } from "web/keys";
import { listenToMuteKey } from "web/options/sound_controls";

export const boardId = "board";

export const isSuspended = (event: KeyboardEvent) => event.altKey || areKeysTaken(event);

function slotOf(element: Element | null): number | undefined {
  const slot = element?.closest<HTMLElement>("[data-slot]")?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}

/** The card that has the focus, else the one under the mouse, else the one in hand. */
function readCard({ play }: App): void {
  const tool = play.table.peek()?.command?.tool;
  const slot =
    slotOf(document.activeElement) ??
    slotOf(document.querySelector("[data-slot]:hover")) ??
    (tool?.kind === "card" ? tool.slot : undefined);
  if (slot !== undefined) play.turnOver(slot);
}

function shortcutOf(app: App, event: KeyboardEvent): (() => void) | undefined {
  const { play } = app;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey)
    return historyStepOf(event) === "undo" ? () => play.takeBack() : undefined;
  if (key === "m" && event.shiftKey) return undefined;

  const towards = arrowOf(event);
  if (towards) {
    return () => {
      document.getElementById(boardId)?.focus();
      play.moveCursor([towards.x, towards.y]);
    };
  }
  const digit = digitOf(event);
  if (digit) return () => play.take({ kind: "card", slot: digit - 1 });
  const letters: Record<string, () => void> = {
    escape: () => play.stepBack(),
    m: () => play.take({ kind: "walk" }),
    i: () => readCard(app),
    n: () => play.activateNext(),
    c: () => app.duel.call("resetCamera", {}),
    p: () => play.skip(),
  };
  return letters[key];
}

export function listenToKeys(app: App): void {
  // In a round M walks, so it takes Shift to mute.
  listenToMuteKey(
    (event) => Boolean(app.play.table.peek()?.command) && !isSuspended(event) && !event.shiftKey,
  );
  addEventListener("keydown", (event) => {
    // Held down, it would end a turn and then lift the curtain on the other side's hand.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (isSuspended(event) || !app.play.table.peek()?.command) return;
    const shortcut = shortcutOf(app, event);
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat || arrowOf(event)) shortcut();
  });
}
