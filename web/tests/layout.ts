import { expect, type Page } from "@playwright/test";

/** Runs in the page, on the top dialog if one is open. It can call nothing outside itself. */
export function findFaults(): string[] {
  const faults = new Set<string>();
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: element.tagName !== "INPUT" }) &&
    !element.closest('.visually-hidden, [aria-hidden="true"], noscript');
  const slack = 1.5;
  const axes = [
    { start: "left", end: "right", overflow: "overflowX" },
    { start: "top", end: "bottom", overflow: "overflowY" },
  ] as const;
  type Box = Record<"left" | "right" | "top" | "bottom", number>;

  /** A value that was never given, a placeholder, or a key or code in place of its words. */
  const gap =
    /\b(undefined|NaN|null|Infinity)\b|\[object|\{\w+\}|\[[a-z][\w.-]*\]|^[a-z]{2,}([A-Z][a-z]+)+$|^[a-z]+(-[a-z]+){2,}$/;
  const checkWords = (text: string | null, element: Element) => {
    if (text && gap.test(text) && !element.closest("code, textarea")) faults.add(`"${text}" is not words`);
  };

  /** Follows letters out through the boxes round them. Gives what is in sight: a pane may have scrolled them away. */
  function inSight(text: string, letters: Box, parent: Element): Box {
    const seen = { ...letters };
    for (const { start, end, overflow } of axes) {
      const leaves = (box: Box) => seen[start] < box[start] - slack || seen[end] > box[end] + slack;
      let [canScroll, isHeld, isFixed] = [false, false, false];
      for (
        let box: Element | null = parent;
        box && box !== document.body && !isFixed;
        box = box.parentElement
      ) {
        const style = getComputedStyle(box);
        if (style.display === "contents" || style.display === "inline") continue;
        const edges = box.getBoundingClientRect();
        const isHolder = box.matches(".button, .plate, .panel, .card");
        // A name that a player typed may end in dots.
        canScroll ||= /auto|scroll/.test(style[overflow]) || box.matches(".clipped");
        if (!canScroll && leaves(edges) && style[overflow] !== "visible") faults.add(`"${text}" is clipped`);
        if (!canScroll && leaves(edges) && isHolder && !isHeld) faults.add(`"${text}" sticks out`);
        if (style[overflow] !== "visible") {
          [seen[start], seen[end]] = [Math.max(seen[start], edges[start]), Math.min(seen[end], edges[end])];
        }
        // What is placed by hand, such as a badge, may hang over the edge of its holder.
        isHeld ||= isHolder || style.position === "absolute";
        isFixed = style.position === "fixed";
      }
      const pageScrolls =
        !isFixed && start === "top" && getComputedStyle(document.body).overflowY !== "hidden";
      const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
      if (!pageScrolls && seen[end] > seen[start] && leaves(screen) && !canScroll)
        faults.add(`"${text}" leaves the screen`);
    }
    return seen;
  }

  function checkBreaks(node: Node): void {
    const range = document.createRange();
    for (const { 0: word, index } of node.textContent?.matchAll(/\p{L}\p{Ll}{3,}/gu) ?? []) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width > 0);
      const isCut = first && rest.some(({ top }) => top > first.top + first.height / 2);
      if (isCut && !node.parentElement?.closest("code")) faults.add(`"${word}" is cut in two`);
    }
  }

  const lines: { node: Node; text: string; box: Box }[] = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent?.trim();
    const parent = node.parentElement;
    if (!text || !parent) continue;
    checkWords(text, parent);
    if (!isShown(parent)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const pieces = range.getClientRects();
    if (pieces.length > 1 && getComputedStyle(parent).hyphens !== "auto") checkBreaks(node);
    for (const { left, right, top, bottom, height } of pieces) {
      // A line's box is taller than its letters.
      const box = inSight(text, { left, right, top: top + height / 4, bottom: bottom - height / 4 }, parent);
      if (box.right > box.left && box.bottom > box.top) lines.push({ node, text, box });
    }
  }

  lines.forEach(({ node, text, box }, index) => {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (node !== other.node && across > slack && down > slack)
        faults.add(`"${text}" overlaps "${other.text}"`);
    }
  });

  for (const element of scope.querySelectorAll("[aria-label], [title], [placeholder]")) {
    for (const name of ["aria-label", "title", "placeholder"])
      checkWords(element.getAttribute(name), element);
  }
  checkWords(document.title, document.body);

  const isForFingers = matchMedia("(pointer: coarse)").matches;
  for (const control of scope.querySelectorAll<HTMLElement>("a, button, input")) {
    if (!isShown(control)) continue;
    const name = control.ariaLabel || control.textContent.trim();
    // A small control may spread its reach with a ::before.
    const reach = Number.parseFloat(getComputedStyle(control, "::before").height) || 0;
    if (isForFingers && Math.max(reach, Math.min(control.offsetWidth, control.offsetHeight)) < 44)
      faults.add(`"${name}" is too small for a finger`);
    if (control.tagName !== "INPUT" && !name) faults.add(`${control.outerHTML.slice(0, 80)} is empty`);
  }

  const { top, bottom } = scope.getBoundingClientRect();
  if (scope !== document.body && (top < 0 || bottom > innerHeight))
    faults.add("the dialog leaves the screen");
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (lines.length === 0) faults.add("there is no text");
  return [...faults];
}

/** No text is missing, clipped or over another, and a finger has 44 px each way on every control. */
export async function expectSoundLayout(page: Page): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  await expect.poll(() => page.evaluate(findFaults), { timeout: 5000 }).toEqual([]);
}
