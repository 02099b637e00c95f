// Walks the menus with a gamepad: directions move the focus, A presses, B goes back.
import type { PadButton } from "games/gouter/web/input/gamepads";
import type { Tilt } from "games/gouter/web/input/intent";

const headings: Partial<Record<PadButton, Tilt>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

function centreOf(element: Element): Tilt {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nextTowards(from: Element, [right, down]: Tilt, controls: HTMLElement[]): HTMLElement | undefined {
  const [x, y] = centreOf(from);
  const costs = controls.flatMap((control) => {
    const [otherX, otherY] = centreOf(control);
    const ahead = (otherX - x) * right + (otherY - y) * down;
    const aside = Math.abs((otherX - x) * down + (otherY - y) * right);
    // Controls of one row are tilted and lifted a little.
    return ahead > 20 ? [{ control, cost: ahead + 2 * aside }] : [];
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.control;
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
  else if (focused instanceof HTMLInputElement && focused.type === "range" && heading[0])
    slide(focused, heading[0]);
  else nextTowards(focused, heading, controls)?.focus();
}
