// Walks the menus with a gamepad: directions move the focus, A presses, B goes back.
import type { PadButton } from "games/gouter/web/input/gamepads";
import { nearestTowards, type Point, topDialog } from "web/keys";

const headings: Partial<Record<PadButton, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
/** In pixels: the controls of one row are tilted and lifted a little. */
const leastAhead = 20;

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function slide(slider: HTMLInputElement, steps: number): void {
  slider.stepUp(steps);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

export function steerMenus(button: PadButton): void {
  const dialog = topDialog();
  const scope = dialog ?? document.body;
  if (button === "b") {
    if (dialog) dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
    else scope.querySelector<HTMLElement>("[data-back]")?.click();
    return;
  }

  const controls = [...scope.querySelectorAll<HTMLElement>("a, :is(button, input):enabled")].filter(
    (control) => control.offsetWidth > 0,
  );
  const focused = controls.find((control) => control === document.activeElement);
  const heading = headings[button];
  if (!heading && button !== "a") return;
  // The first press only shows where one is, and A shows nothing but the way on: it is also the jump button.
  if (!focused) (scope.querySelector<HTMLElement>(".primary") ?? (heading && controls[0]))?.focus();
  else if (!heading) focused.click();
  else if (focused instanceof HTMLInputElement && focused.type === "range" && heading.x)
    slide(focused, heading.x);
  else nearestTowards(controls, centreOf, { from: centreOf(focused), towards: heading, leastAhead })?.focus();
}
