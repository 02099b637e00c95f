import { signal } from "@preact/signals";
import type { Gardiens } from "games/gardiens/web/module/gardiens";

/** The page's one WebGL 2 context, lent to the module again each time the browser gives it back. */
export class GlCanvas {
  readonly state = signal<"missing" | "ready" | "lost">("missing");

  /** `element` is in the document and has an id. */
  constructor(
    readonly gardiens: Gardiens,
    readonly element: HTMLCanvasElement,
  ) {
    const attach = () => gardiens.call("attachCanvas", { selector: `#${element.id}` });
    if (attach()) this.state.value = "ready";
    element.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Or the browser would never give it back.
      gardiens.call("detachCanvas", {});
      this.state.value = "lost";
    });
    element.addEventListener("webglcontextrestored", () => {
      if (attach()) this.state.value = "ready";
    });
  }

  /** For a page that shows no scene, only the studio's pictures. */
  static unseen(gardiens: Gardiens): GlCanvas {
    const element = Object.assign(document.createElement("canvas"), { id: "unseen", hidden: true });
    document.documentElement.append(element);
    return new GlCanvas(gardiens, element);
  }
}
