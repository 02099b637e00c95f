// Letters go by `key`, so that they are where the keyboard shows them.

import type { Editor } from "games/gouter/web/editor/editor";
import { type Tool, tools } from "games/gouter/web/editor/hand";
import { areKeysTaken, hasModifier, historyStepOf } from "web/keys";

export const toolKeys: Record<Tool, string> = {
  brush: "B",
  eraser: "E",
  line: "L",
  box: "R",
  oval: "O",
  flood: "F",
  spawn: "P",
  cherry: "C",
  pan: "H",
};

export const zoomStep = 1.4;

function actionOf(event: KeyboardEvent, { draft, easel, hand }: Editor): (() => void) | undefined {
  const key = event.key.toUpperCase();
  const step = historyStepOf(event);
  if (step) return () => draft.endStep(step);
  if (hasModifier(event)) return undefined;
  if (key === "+" || key === "=") return () => easel.zoomBy(zoomStep);
  if (key === "-") return () => easel.zoomBy(1 / zoomStep);
  const tool = tools.find((each) => toolKeys[each] === key);
  return (
    tool &&
    (() => {
      hand.tool.value = tool;
    })
  );
}

export function listenToShortcuts(editor: Editor): void {
  addEventListener("keydown", (event) => {
    if (areKeysTaken(event)) return;
    const action = actionOf(event, editor);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
