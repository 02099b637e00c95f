// The level as the game draws it. The scene is built only while it is in sight.
import { effect, signal } from "@preact/signals";
import { Board } from "games/gardiens/web/game/state/board";
import { type Editor, useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import { useEffect, useRef, useState } from "preact/hooks";
import { GlCanvas } from "web/module/gl_canvas";
import { chosenQuality, isMotionReduced } from "web/options/options";

/** A scene takes a while to build, so it waits for the edits to pause. */
const patienceMs = 200;

class Scene {
  readonly isCurrent = signal(false);
  readonly #board: Board;
  #shown: Uint8Array | undefined;

  constructor(
    readonly editor: Editor,
    canvas: HTMLCanvasElement,
  ) {
    this.#board = new Board(new GlCanvas(editor.workshop.game, canvas), canvas, () => []);
  }

  get isMissing(): boolean {
    return this.#board.gl.state.value === "missing";
  }

  /** Follows the draft, until what it returns is called. */
  follow(): () => void {
    return effect(() => {
      const { bytes, isSound } = this.editor.draft;
      const file = bytes.value;
      this.isCurrent.value = file === this.#shown;
      if (!isSound.value || this.isMissing) return undefined;
      let frame = 0;
      const live = (last: number) => {
        frame = requestAnimationFrame((now) => {
          this.#board.gardiens.frame(Math.max(0, now - last) / 1000);
          live(now);
        });
      };
      const timer = setTimeout(() => {
        this.#build(file);
        if (!isMotionReduced.value) live(performance.now());
      }, patienceMs);
      return () => {
        clearTimeout(timer);
        cancelAnimationFrame(frame);
      };
    });
  }

  #build(file: Uint8Array): void {
    if (file === this.#shown) return;
    const { gardiens } = this.#board;
    gardiens.putFile("preview", file);
    const level = gardiens.call("start", { name: "preview", seed: 1 }).value;
    if (level) this.#board.drawIn({ era: level.era, quality: chosenQuality.value, viewpoint: "game" });
    this.#shown = file;
    this.isCurrent.value = true;
  }
}

/** It stays in the page, under the plan, so that the page has one GL context. */
export function Preview() {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scene, setScene] = useState<Scene>();
  const isShown = editor.view.value === "preview";
  useEffect(() => {
    if (isShown && !scene && canvas.current) setScene(new Scene(editor, canvas.current));
    return isShown ? scene?.follow() : undefined;
  }, [isShown, scene]);

  const why = () => {
    if (scene?.isMissing) return texts.noWebGl;
    if (!editor.draft.isSound.value) return texts.mendToPreview;
    return scene?.isCurrent.value ? undefined : texts.building;
  };
  return (
    <div class="preview" data-shown={isShown}>
      <canvas ref={canvas} id="preview" role="img" aria-label={texts.preview} />
      {isShown && why() && (
        <p class="panel" role="status">
          {why()}
        </p>
      )}
    </div>
  );
}
