import type { Locator, Page } from "@playwright/test";

/** Draws a frame, and returns the colours of its middle row. */
export function middleRow(page: Page): Promise<number[]> {
  return page.evaluate(() => {
    driven.tick(0, true);
    const picture = document.querySelector<HTMLCanvasElement>("#picture");
    const row = picture && new OffscreenCanvas(picture.width, 1).getContext("2d");
    if (!picture || !row) return [];
    row.drawImage(picture, 0, -Math.floor(picture.height / 2));
    return [...new Uint32Array(row.getImageData(0, 0, picture.width, 1).data.buffer)];
  });
}

/** The names of the pedestals that a panel or a button of the interface overlaps. */
export function coveredPedestals(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const panels = [...document.querySelectorAll(".hud :is(.plate, .button, .alert)")];
    const boxes = panels.map((panel) => panel.getBoundingClientRect());
    const isCovered = (own: DOMRect) =>
      own.top < 0 ||
      own.left < 0 ||
      own.right > innerWidth ||
      own.bottom > innerHeight ||
      boxes.some(
        (box) => box.left < own.right && own.left < box.right && box.top < own.bottom && own.top < box.bottom,
      );
    const cellOf = (pedestal: HTMLElement) => {
      const { x, y, width, height } = pedestal.getBoundingClientRect();
      const side = Number.parseFloat(pedestal.style.getPropertyValue("--cell"));
      return new DOMRect(x + (width - side) / 2, y + (height - side) / 2, side, side);
    };
    return [...document.querySelectorAll<HTMLElement>(".pedestal-button")]
      .filter((pedestal) => isCovered(cellOf(pedestal)))
      .map(({ id }) => id);
  });
}

/** To be run in the page before its own script: these canvases get no WebGL 2. */
export function refuseWebGl(selector: string): void {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.defineProperty(HTMLCanvasElement.prototype, "getContext", {
    configurable: true,
    value(this: HTMLCanvasElement, kind: string, options: unknown) {
      return kind === "webgl2" && this.matches(selector) ? null : getContext.call(this, kind, options);
    },
  });
}

/** Takes a canvas's context away, runs `meanwhile`, and gives it back. */
export async function loseContext(
  page: Page,
  selector: string,
  meanwhile: () => Promise<void>,
): Promise<void> {
  const loser = await page
    .locator(selector)
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
  await loser.evaluate((extension) => extension?.loseContext());
  await meanwhile();
  await loser.evaluate((extension) => extension?.restoreContext());
}

/** The number of colours in a portrait: few in pixel art, hundreds in a smooth one, one in a blank. */
export function coloursOf(portrait: Locator): Promise<number> {
  return portrait.evaluate((canvas: HTMLCanvasElement) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    return new Set(pixels && new Uint32Array(pixels.buffer)).size;
  });
}
