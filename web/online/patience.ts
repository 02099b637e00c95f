const tickMs = 250;

/**
 * Resolves once the page has been free to hear an answer for that long. A plain timer would run out while a slow
 * phone builds its level, with the answer already there.
 */
export function patience(milliseconds: number): Promise<void> {
  return new Promise((runOut) => {
    const wait = (left: number) => (left > 0 ? setTimeout(wait, tickMs, left - tickMs) : runOut());
    wait(milliseconds);
  });
}
