// The tool in hand, and what a press, a drag and a release do with it.
import { computed, signal } from "@preact/signals";
import type { Draft } from "games/gouter/web/editor/draft";
import type { Easel } from "games/gouter/web/editor/easel";
import type { EditorFacts, Mark, Point } from "games/gouter/web/module/editor_types";

export const tools = ["brush", "eraser", "line", "box", "oval", "flood", "spawn", "cherry", "pan"] as const;
export type Tool = (typeof tools)[number];

/** The cherry, or a spawn by its index. */
export type Marker = "cherry" | number;

/** One press of a pointer. Points are on the cake. */
export interface Gesture {
  move(to: Point): void;
  end(): void;
}

const voidMaterial = 0;

export class Hand {
  readonly tool = signal<Tool>("brush");
  readonly material = signal(1);
  readonly radius = signal(24);
  readonly isMirrored = signal(false);
  readonly isInlaid = signal(false);
  /** The shape being dragged out, which is only made on release. */
  readonly sketch = signal<Mark | null>(null);
  readonly isPlacing = computed(() => this.tool.value === "spawn" || this.tool.value === "cherry");

  readonly #draft: Draft;
  readonly #easel: Easel;
  readonly #facts: EditorFacts;

  constructor(draft: Draft, easel: Easel, facts: EditorFacts) {
    this.#draft = draft;
    this.#easel = easel;
    this.#facts = facts;
  }

  pickMaterial(material: number): void {
    this.material.value = material;
    if (this.isPlacing.peek() || ["eraser", "pan"].includes(this.tool.peek())) this.tool.value = "brush";
  }

  resizeBrush(radius: number): void {
    const { min, max } = this.#facts.ranges.brush;
    this.radius.value = Math.min(max, Math.max(min, Math.round(radius)));
  }

  begin(at: Point, tool = this.tool.peek()): Gesture {
    switch (tool) {
      case "brush":
        return this.#freehand(at, this.material.peek());
      case "eraser":
        return this.#freehand(at, voidMaterial);
      case "line":
      case "box":
      case "oval":
        return this.#shape(at, tool);
      case "flood":
        this.#draft.mark(this.#markOf("flood", at, at));
        return { move() {}, end: () => this.#draft.endStep() };
      case "spawn":
        return this.#newSpawn(at);
      case "cherry":
        this.place("cherry", at);
        return this.drag("cherry", at);
      case "pan":
        return this.#pan(at);
    }
  }

  placeOf(marker: Marker): Point {
    const { cherrySpawn, spawns } = this.#draft.sheet.peek();
    return marker === "cherry" ? cherrySpawn : (spawns[marker] ?? cherrySpawn);
  }

  /** Part of the current step. */
  place(marker: Marker, at: Point): void {
    const point = this.#onMap(at);
    const spawns = this.#draft.sheet.peek().spawns.map((spawn, index) => (index === marker ? point : spawn));
    this.#draft.adjust(marker === "cherry" ? { cherrySpawn: point } : { spawns });
  }

  drag(marker: Marker, [fromX, fromY]: Point): Gesture {
    const [x, y] = this.placeOf(marker);
    return {
      move: ([toX, toY]) => this.place(marker, [x + toX - fromX, y + toY - fromY]),
      end: () => this.#draft.endStep(),
    };
  }

  removeSpawn(removed: number): void {
    this.#draft.change({ spawns: this.#draft.sheet.peek().spawns.filter((_, index) => index !== removed) });
  }

  #onMap([x, y]: Point): Point {
    const [width, height] = this.#draft.sheet.peek().size;
    const within = (value: number, length: number) => Math.min(length - 1, Math.max(0, Math.round(value)));
    return [within(x, width), within(y, height)];
  }

  #markOf(shape: Mark["shape"], from: Point, to: Point, material = this.material.peek()): Mark {
    const [radius, isMirrored, isInlaid] = [this.radius.peek(), this.isMirrored.peek(), this.isInlaid.peek()];
    return { shape, from, to, radius, material, isMirrored, isInlaid };
  }

  #freehand(start: Point, material: number): Gesture {
    let last = start;
    const move = (to: Point) => {
      this.#draft.mark(this.#markOf("line", last, to, material));
      last = to;
    };
    move(start);
    return { move, end: () => this.#draft.endStep() };
  }

  #shape(start: Point, shape: Mark["shape"]): Gesture {
    return {
      move: (to) => {
        this.sketch.value = this.#markOf(shape, start, to);
      },
      end: () => {
        const mark = this.sketch.peek();
        this.sketch.value = null;
        if (mark) this.#draft.mark(mark);
        this.#draft.endStep();
      },
    };
  }

  #newSpawn(at: Point): Gesture {
    const { spawns, size } = this.#draft.sheet.peek();
    const move = ([x, y]: Point) => {
      const twin: Point[] = this.isMirrored.peek() ? [this.#onMap([size[0] - x, y])] : [];
      this.#draft.adjust({ spawns: [...spawns, this.#onMap([x, y]), ...twin] });
    };
    move(at);
    return { move, end: () => this.#draft.endStep() };
  }

  /** The point that was pressed stays under the pointer. */
  #pan([heldX, heldY]: Point): Gesture {
    return {
      move: ([x, y]) => {
        const [centreX, centreY] = this.#easel.camera.peek().centre;
        this.#easel.lookAt([centreX + heldX - x, centreY + heldY - y]);
      },
      end() {},
    };
  }
}
