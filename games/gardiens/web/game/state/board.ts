// The canvas: its size in device pixels, its context, and the way between cells and CSS pixels.
import { signal } from "@preact/signals";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Camera, Picked, Point } from "games/gardiens/web/module/types";

const edges = ["top", "right", "bottom", "left"] as const;
type Edge = (typeof edges)[number];

/** The room a pedestal needs round its centre, in cells. */
const pedestalRadius = 0.5;
/** In CSS pixels. */
const insetStep = 4;

/** Where the browser gives the exact size, rounding would be one pixel off at some zooms. */
function deviceSize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): [number, number] {
  const exact = devicePixelContentBoxSize?.[0];
  const side = (css: number, device = 0) =>
    Math.abs(device - css * devicePixelRatio) <= 1 ? device : Math.round(css * devicePixelRatio);
  return [side(contentRect.width, exact?.inlineSize), side(contentRect.height, exact?.blockSize)];
}

export class Board {
  readonly isLost = signal(false);
  /** Goes up whenever cells move on the screen. */
  readonly #framing = signal(0);
  #pixelRatio = devicePixelRatio;

  /** `clearArea` is the part of the window that the interface never covers. */
  constructor(
    readonly gardiens: Gardiens,
    readonly canvas: HTMLCanvasElement,
    readonly clearArea: HTMLElement,
    readonly pedestals: () => Point[],
  ) {}

  /** False without WebGL 2. */
  attach(): boolean {
    if (!this.#takeContext()) return false;
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Or the browser would never give it back.
      this.gardiens.call("detachCanvas", {});
      this.isLost.value = true;
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.isLost.value = !this.#takeContext();
      this.frame();
    });

    const observer = new ResizeObserver((entries) => {
      const resized = entries.find(({ target }) => target === this.canvas);
      if (resized) [this.canvas.width, this.canvas.height] = deviceSize(resized);
      this.frame();
    });
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: knowsDevicePixels ? "device-pixel-content-box" : "content-box" });
    observer.observe(this.clearArea);
    return true;
  }

  /** Makes the play area as large as it can be with no pedestal under the interface, and draws it. */
  frame(): void {
    const { width, height } = this.canvas;
    this.#pixelRatio = width / this.canvas.getBoundingClientRect().width || 1;
    const camera: Camera = { width, height, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
    const widestInset = Math.min(width, height) / 2;
    for (;;) {
      this.gardiens.call("setCamera", camera);
      const crowded = this.#crowdedEdges().filter((edge) => camera.insets[edge] < widestInset);
      if (crowded.length === 0) break;
      for (const edge of crowded) camera.insets[edge] += Math.ceil(insetStep * this.#pixelRatio);
    }
    this.gardiens.frame(0);
    this.#framing.value++;
  }

  /** In CSS pixels. A component that calls it follows changes of framing. */
  toScreen(at: Point, height = 0): Point {
    void this.#framing.value;
    const { x, y } = this.gardiens.call("toScreen", { ...at, height }) ?? { x: 0, y: 0 };
    return { x: x / this.#pixelRatio, y: y / this.#pixelRatio };
  }

  /** The width of a cell there, in CSS pixels. */
  cellSize(at: Point): number {
    return this.toScreen({ x: at.x + 1, y: at.y }).x - this.toScreen(at).x;
  }

  /** `slack` is in cells. */
  pick({ clientX, clientY }: MouseEvent, slack = 0): Picked | null {
    return this.gardiens.call("pick", {
      x: clientX * this.#pixelRatio,
      y: clientY * this.#pixelRatio,
      slack,
    });
  }

  #takeContext(): boolean {
    return this.gardiens.call("attachCanvas", { selector: `#${this.canvas.id}` });
  }

  #crowdedEdges(): Edge[] {
    const clear = this.clearArea.getBoundingClientRect();
    const corners = this.pedestals().flatMap(({ x, y }) =>
      [-pedestalRadius, pedestalRadius].map((side) => this.toScreen({ x: x + side, y: y + side })),
    );
    const isBeyond: Record<Edge, (corner: Point) => boolean> = {
      top: ({ y }) => y < clear.top,
      right: ({ x }) => x > clear.right,
      bottom: ({ y }) => y > clear.bottom,
      left: ({ x }) => x < clear.left,
    };
    return edges.filter((edge) => corners.some(isBeyond[edge]));
  }
}
