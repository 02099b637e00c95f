import { signal } from "@preact/signals";
import type { WasmModule } from "web/module/wasm_module";

/** The page's one WebGL 2 context, lent to the module again each time the browser gives it back. */
export class GlCanvas<Module extends Pick<WasmModule, "call">> {
  readonly state = signal<"missing" | "ready" | "lost">("missing");

  /** `element` is in the document and has an id. */
  constructor(
    readonly module: Module,
    readonly element: HTMLCanvasElement,
  ) {
    const attach = () => module.call("attachCanvas", { selector: `#${element.id}` });
    if (attach()) this.state.value = "ready";
    element.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Or the browser would never give it back.
      module.call("detachCanvas", {});
      this.state.value = "lost";
    });
    element.addEventListener("webglcontextrestored", () => {
      if (attach()) this.state.value = "ready";
    });
  }

  /** For a page that shows no scene, only pictures taken off screen. */
  static unseen<Module extends Pick<WasmModule, "call">>(module: Module): GlCanvas<Module> {
    const element = Object.assign(document.createElement("canvas"), { id: "unseen", hidden: true });
    document.documentElement.append(element);
    return new GlCanvas(module, element);
  }
}
