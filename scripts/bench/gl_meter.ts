// A meter on a page's WebGL, to tell our own time from the GPU's.
declare global {
  var glMeter: { milliseconds: number; objects: number };
}

/**
 * Runs in the page: adds up the time spent inside WebGL, and counts its live objects. Draws, clears
 * and copies are dropped, since software would take a second a frame and compete for the cores.
 */
export function meterGl(): void {
  globalThis.glMeter = { milliseconds: 0, objects: 0 };
  const prototype = WebGL2RenderingContext.prototype;
  for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof original !== "function") continue;
    const isDropped = /^(draw(Arrays|Elements)|clear$|clearBuffer|blit)/.test(name);
    const objects = Number(name.startsWith("create")) - Number(name.startsWith("delete"));
    Object.defineProperty(prototype, name, {
      value(...parameters: unknown[]) {
        if (isDropped) return undefined;
        const start = performance.now();
        const result = original.apply(this, parameters);
        glMeter.milliseconds += performance.now() - start;
        glMeter.objects += objects;
        return result;
      },
    });
  }
}

export function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * values.length)] ?? Number.NaN;
}
