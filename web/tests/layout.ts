import { expect, type Page } from "@playwright/test";

/** Runs in the page, on the top dialog if one is open. */
function findFaults(): string[] {
  const faults: string[] = [];
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.visually-hidden, [aria-hidden="true"], noscript');
  const slack = 1.5;

  const lines: { text: string; box: DOMRect }[] = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent?.trim();
    const parent = node.parentElement;
    if (!text || !parent || !isShown(parent)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const holder = parent.closest(".button, .plate, .panel, .card")?.getBoundingClientRect();
    const left = Math.max(0, holder?.left ?? 0);
    const right = Math.min(document.documentElement.clientWidth, holder?.right ?? Infinity);
    for (const box of range.getClientRects()) {
      if (box.left < left - slack || box.right > right + slack) faults.push(`"${text}" sticks out`);
      // A line's box is taller than its letters. Text scrolled out of its pane is not in sight.
      const letters = new DOMRect(box.x, box.y + box.height / 4, box.width, box.height / 2);
      const body = parent
        .closest(".dialog-body, .workshop-main, .workshop-settings")
        ?.getBoundingClientRect();
      if (!body || (letters.top > body.top && letters.bottom < body.bottom))
        lines.push({ text, box: letters });
    }
  }

  lines.forEach(({ text, box }, index) => {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > slack && down > slack) faults.push(`"${text}" overlaps "${other.text}"`);
    }
  });

  for (const control of scope.querySelectorAll<HTMLElement>("a, button, input")) {
    if (isShown(control) && Math.min(control.offsetWidth, control.offsetHeight) < 44) {
      faults.push(`"${control.ariaLabel ?? control.textContent}" is too small for a finger`);
    }
  }

  const { top, bottom } = scope.getBoundingClientRect();
  if (scope !== document.body && (top < 0 || bottom > innerHeight))
    faults.push("the dialog leaves the screen");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (lines.length === 0) faults.push("there is no text");
  return faults;
}

/** No text is clipped or overlaps another, and every control is at least 44 px each way. */
export async function expectSoundLayout(page: Page): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  await expect.poll(() => page.evaluate(findFaults), { timeout: 5000 }).toEqual([]);
}
