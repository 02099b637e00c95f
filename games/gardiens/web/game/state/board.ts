// The canvas: its size, its framing, and the way between cells and CSS pixels.
import { computed, signal } from "@preact/signals";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Camera, Era, Picked, Point, Quality, Viewpoint } from "games/gardiens/web/module/types";
import type { GlCanvas } from "web/module/gl_canvas";

/** How the game is drawn. */
export interface Manner {
  era: Era;
  quality: Quality;
  viewpoint: Viewpoint;
}

type Size = [width: number, height: number];

const edges = ["top", "right", "bottom", "left"] as const;
type Edge = (typeof edges)[number];

/** The room a pedestal needs round its centre, in cells. */
const pedestalRadius = 0.5;
/** In CSS pixels. */
const insetStep = 4;
const cornerSigns = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;
/** Of a 3D style: the most canvas pixels along a CSS pixel, and in all. */
const finestRatio: Record<Quality, number> = { full: 2, economy: 1 };
const mostPixels = 2560 * 1440;

/** Where the browser gives the exact size, rounding would be one pixel off at some zooms. */
function deviceSize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): Size {
  const exact = devicePixelContentBoxSize?.[0];
  const side = (css: number, device = 0) =>
    Math.abs(device - css * devicePixelRatio) <= 1 ? device : Math.round(css * devicePixelRatio);
  return [side(contentRect.width, exact?.inlineSize), side(contentRect.height, exact?.blockSize)];
}

/** Canvas pixels to a device pixel. Pixel art needs them all; a 3D style pays for each. */
function fineness({ era, quality }: Manner, [width, height]: Size): number {
  if (era === "pixel") return 1;
  return Math.min(1, finestRatio[quality] / devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
}

export class Board {
  readonly isLost = computed(() => this.gl.state.value === "lost");
  /** Goes up whenever cells move on the screen. */
  readonly #framing = signal(0);
  #manner: Manner | undefined;
  /** Unknown until the browser has laid the canvas out. */
  #deviceSize: Size | undefined;
  #pixelRatio = devicePixelRatio;

  /** `clearArea` is the part of the window that the interface never covers. */
  constructor(
    readonly gl: GlCanvas<Gardiens>,
    readonly clearArea: HTMLElement,
    readonly pedestals: () => Point[],
  ) {
    gl.element.addEventListener("webglcontextrestored", () => this.frame());
    const observer = new ResizeObserver((entries) => {
      const resized = entries.find(({ target }) => target === gl.element);
      if (resized) this.#deviceSize = deviceSize(resized);
      this.frame();
    });
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(gl.element, { box: knowsDevicePixels ? "device-pixel-content-box" : "content-box" });
    observer.observe(clearArea);
  }

  get gardiens(): Gardiens {
    return this.gl.module;
  }

  drawIn(manner: Manner): void {
    this.#manner = manner;
    this.gardiens.call("setStyle", { era: manner.era, quality: manner.quality });
    this.frame();
  }

  /** Makes the play area as large as it can be with no pedestal under the interface, and draws it. */
  frame(): void {
    if (!this.#manner || !this.#deviceSize) return;
    const [width, height] = this.#resize(this.#deviceSize, fineness(this.#manner, this.#deviceSize));
    const insets = { top: 0, right: 0, bottom: 0, left: 0 };
    const camera: Camera = { width, height, insets, viewpoint: this.#manner.viewpoint };
    const widestInset = Math.min(width, height) / 2;
    for (;;) {
      this.gardiens.call("setCamera", camera);
      const crowded = this.#overflows().filter(({ edge }) => insets[edge] < widestInset);
      if (crowded.length === 0) break;
      for (const { edge, overflow } of crowded) {
        const stride = Math.max(insetStep, overflow / 2) * this.#pixelRatio;
        insets[edge] = Math.ceil(Math.min(insets[edge] + stride, widestInset));
      }
    }
    this.gardiens.frame(0);
    this.#framing.value++;
  }

  /** In CSS pixels. A component that calls it follows changes of framing. */
  toScreen(at: Point, height = 0): Point {
    void this.#framing.value;
    return this.#project(at, height);
  }

  /** The width of a cell there, in CSS pixels. */
  cellSize(at: Point): number {
    const [here, beside] = [this.toScreen(at), this.toScreen({ x: at.x + 1, y: at.y })];
    return Math.hypot(beside.x - here.x, beside.y - here.y);
  }

  /** `slack` is in cells. */
  pick({ clientX, clientY }: MouseEvent, slack = 0): Picked | null {
    return this.gardiens.call("pick", {
      x: clientX * this.#pixelRatio,
      y: clientY * this.#pixelRatio,
      slack,
    });
  }

  #resize([width, height]: Size, share: number): Size {
    const canvas = this.gl.element;
    const size: Size = [Math.round(width * share), Math.round(height * share)];
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    this.#pixelRatio = canvas.width / canvas.getBoundingClientRect().width || 1;
    return size;
  }

  /** The edges of the clear area that a pedestal crosses, and by how many CSS pixels. */
  #overflows(): { edge: Edge; overflow: number }[] {
    const clear = this.clearArea.getBoundingClientRect();
    const corners = this.pedestals().flatMap(({ x, y }) =>
      cornerSigns.map(([across, down]) =>
        this.#project({ x: x + across * pedestalRadius, y: y + down * pedestalRadius }, 0),
      ),
    );
    const beyond: Record<Edge, (corner: Point) => number> = {
      top: ({ y }) => clear.top - y,
      right: ({ x }) => x - clear.right,
      bottom: ({ y }) => y - clear.bottom,
      left: ({ x }) => clear.left - x,
    };
    return edges
      .map((edge) => ({ edge, overflow: Math.max(...corners.map(beyond[edge])) }))
      .filter(({ overflow }) => overflow > 0);
  }

  #project(at: Point, height: number): Point {
    const { x, y } = this.gardiens.call("toScreen", { ...at, height }) ?? { x: 0, y: 0 };
    return { x: x / this.#pixelRatio, y: y / this.#pixelRatio };
  }
}
