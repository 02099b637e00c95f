// What every handler of the keyboard asks. Digits go by the key's place, since AZERTY needs Shift for them.
// Letters go by what is printed on the key.

/** x goes right and y down. */
export interface Point {
  x: number;
  y: number;
}

const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function arrowOf({ key }: Pick<KeyboardEvent, "key">): Point | undefined {
  return directions[key];
}

/** On the top row or on the number pad. */
export function digitOf({ code }: Pick<KeyboardEvent, "code">): number | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

/** With these, a key is the browser's or the system's. */
export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y; Command does as well as Ctrl. */
export function historyStepOf({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): "undo" | "redo" | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** `aria-keyshortcuts` names keys in English, whatever the player reads. */
export function ariaShortcut(shown: string): string {
  return shown.replace("Maj+", "Shift+");
}

/** The key goes into a field of text. */
export function isTyping({ target }: Event): boolean {
  const fields = "textarea, input:is(:not([type]), [type=text], [type=number])";
  return target instanceof Element && target.matches(fields);
}

/** The dialog that was opened last, which keeps the keys to itself. */
export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

/** A field or a dialog has the keys, so the page's shortcuts wait. */
export function areKeysTaken(event: Event): boolean {
  return isTyping(event) || topDialog() !== undefined;
}

interface Way {
  from: Point;
  towards: Point;
  /** What is less far ahead than this is beside, not ahead. */
  leastAhead?: number;
  /** What a step aside costs, in steps ahead. */
  asideCost?: number;
}

/** Where an arrow leads among `things`, by their places on screen. */
export function nearestTowards<Thing>(
  things: readonly Thing[],
  placeOf: (thing: Thing) => Point,
  { from, towards, leastAhead = 0, asideCost = 2 }: Way,
): Thing | undefined {
  const reached = things.flatMap((thing) => {
    const { x, y } = placeOf(thing);
    const ahead = (x - from.x) * towards.x + (y - from.y) * towards.y;
    const aside = Math.abs((x - from.x) * towards.y - (y - from.y) * towards.x);
    return ahead > leastAhead ? [{ thing, cost: ahead + asideCost * aside }] : [];
  });
  return reached.sort((first, second) => first.cost - second.cost)[0]?.thing;
}
