// The scene on the page, and the choices that every picture workshop offers.
import type { Signal } from "@preact/signals";
import { ambiances, eras, type Level } from "games/gardiens/web/module/types";
import { Select } from "games/gardiens/web/workshop/frame/inputs";
import type { Scene } from "games/gardiens/web/workshop/scene/scene";
import type { Subject } from "games/gardiens/web/workshop/scene/subject";
import { sceneTexts } from "games/gardiens/web/workshop/scene/texts";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inLanguage } from "web/language";
import "./scene.css";

export function levelName({ name, place }: Level): string {
  return `${place ? `${place.world}-${place.level} ` : ""}${inLanguage(name)}`;
}

interface ChooserProps<Value extends string> {
  name: string;
  chosen: Signal<Value>;
  options: readonly (readonly [Value, string])[];
}

export function Chooser<Value extends string>({ name, chosen, options }: ChooserProps<Value>) {
  const onChoose = (value: Value) => {
    chosen.value = value;
  };
  return <Select {...{ name, options, onChoose }} value={chosen.value} />;
}

export function SubjectChoices({ subject: { levels, level, era, ambiance } }: { subject: Subject }) {
  return (
    <div class="subject-choices">
      <Chooser name={sceneTexts.style} chosen={era} options={eras.map((id) => [id, sceneTexts[id]])} />
      <Chooser
        name={sceneTexts.level}
        chosen={level}
        options={levels.map((one) => [one.id, levelName(one)])}
      />
      <Chooser
        name={sceneTexts.ambiance}
        chosen={ambiance}
        options={ambiances.map((id) => [id, sceneTexts[id]])}
      />
    </div>
  );
}

export function Toggle({
  isOn,
  title,
  children,
}: {
  isOn: Signal<boolean>;
  title?: string;
  children: string;
}) {
  const flip = () => {
    isOn.value = !isOn.value;
  };
  return (
    <button type="button" class="button" title={title} aria-pressed={isOn.value} onClick={flip}>
      {children}
    </button>
  );
}

/** Shows a picture that was drawn elsewhere. Without one, it is blank. */
export function Copy({
  picture,
  ...attributes
}: {
  picture: HTMLCanvasElement | undefined;
  class?: string;
  style?: JSX.CSSProperties;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    Object.assign(canvas.current, { width: picture?.width ?? 1, height: picture?.height ?? 1 });
    if (picture) canvas.current.getContext("2d")?.drawImage(picture, 0, 0);
  }, [picture]);
  return <canvas ref={canvas} {...attributes} />;
}

interface SceneViewProps {
  scene: Scene;
  /** Laid over the picture, and enlarged with it. */
  overlay?: ComponentChildren;
  enlargement?: JSX.CSSProperties | undefined;
  /** Its tools. */
  children: ComponentChildren;
}

export function SceneView({ scene, overlay, enlargement, children }: SceneViewProps) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(scene.gl.element), [scene]);
  const state = scene.gl.state.value;
  return (
    <div class="scene">
      <div class="scene-window">
        <div class="scene-picture" style={enlargement} data-enlarged={enlargement !== undefined}>
          <div role="img" aria-label={sceneTexts.scene} ref={holder} />
          {overlay}
        </div>
        {state !== "ready" && (
          <p class="scene-notice" role="status">
            {sceneTexts[state]}
          </p>
        )}
      </div>
      {state === "ready" && <div class="scene-tools">{children}</div>}
    </div>
  );
}
