// textures.html: a style's recipes, from near, over a large ground and on a real level.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { eras } from "games/gardiens/web/module/types";
import { Controls } from "games/gardiens/web/workshop/frame/controls";
import { Select } from "games/gardiens/web/workshop/frame/inputs";
import { startTool } from "games/gardiens/web/workshop/frame/start";
import { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { WorkshopPage } from "games/gardiens/web/workshop/frame/workshop_page";
import type { View } from "games/gardiens/web/workshop/module/pictures/calls";
import { fixed } from "games/gardiens/web/workshop/scene/figures";
import { Scene } from "games/gardiens/web/workshop/scene/scene";
import { SceneView, SubjectChoices } from "games/gardiens/web/workshop/scene/scene_view";
import { addressed, openSubject } from "games/gardiens/web/workshop/scene/subject";
import { textureName } from "games/gardiens/web/workshop/textures/families";
import { glossaryWith } from "games/gardiens/web/workshop/textures/glossary";
import { textureReviews } from "games/gardiens/web/workshop/textures/reviews";
import { pathOf, Studies } from "games/gardiens/web/workshop/textures/studies";
import { CloseUps, GrainMeasures, Strip } from "games/gardiens/web/workshop/textures/swatches";
import { texts } from "games/gardiens/web/workshop/textures/texts";
import { useEffect, useState } from "preact/hooks";
import { inLanguage } from "web/language";
import type { FormField } from "web/module/form";
import "./textures.css";

function ViewChoice({ scene, view }: { scene: Scene; view: Signal<View> }) {
  const [views, setViews] = useState<{ id: View; texelPixels: number }[]>([]);
  const { level, era } = scene.staging.value;
  useEffect(() => {
    scene
      .share(async () => {
        scene.stage(scene.staging.value);
        setViews(scene.workshop.call("sceneViews", {}));
      })
      .catch(() => setViews([])); // The context has gone, and this is made again when it comes back.
  }, [scene, level, era]);
  const shown = views.find(({ id }) => id === view.value) ?? views[0];
  const onChoose = (id: View) => {
    view.value = id;
  };
  if (!shown) return null;
  return (
    <>
      <p class="scene-note">{texts.texel(fixed(shown.texelPixels, 1))}</p>
      <Select
        name={texts.view}
        value={shown.id}
        options={views.map(({ id }) => [id, texts[id]])}
        onChoose={onChoose}
      />
    </>
  );
}

function Recipe({ book, path, texture }: { book: Workbook; path: string; texture: string }) {
  const ramps = Object.keys(book.valueAt(path, [texture, "rampes"]) ?? {});
  const startOf = ({ alternative }: FormField) => {
    if (!alternative) return undefined;
    // The format tells whether that sort of layer wants a ramp.
    const bare = { type: alternative };
    return book.accepts(path, [texture, "couches"], [bare]) ? bare : { ...bare, rampe: ramps[0] ?? "" };
  };
  return (
    <>
      <h2 class="settings-title">{inLanguage(textureName(texture))}</h2>
      <Controls {...{ book, path, startOf }} keys={[texture]} glossary={glossaryWith(ramps)} />
    </>
  );
}

interface PageProps {
  scene: Scene;
  studies: Studies;
  view: Signal<View>;
  texture: ReadonlySignal<string>;
  onChoose(texture: string): void;
}

function TexturesPage({ scene, studies, view, texture, onChoose }: PageProps) {
  const { book } = studies;
  const chosen = { studies, era: scene.subject.era.value, texture: texture.value };
  return (
    <WorkshopPage
      tool="textures"
      book={book}
      choices={<SubjectChoices subject={scene.subject} />}
      reviews={textureReviews(scene, studies)}
      settings={<Recipe book={book} path={pathOf(chosen.era)} texture={chosen.texture} />}
    >
      <div class="beside-scene">
        <SceneView scene={scene}>
          <ViewChoice scene={scene} view={view} />
        </SceneView>
        <CloseUps {...chosen} />
      </div>
      <GrainMeasures {...chosen} />
      <Strip {...chosen} onChoose={onChoose} />
    </WorkshopPage>
  );
}

startTool(async ({ workshop, startWorker }) => {
  const book = new Workbook(workshop);
  const worker = startWorker();
  const [subject] = await Promise.all([openSubject(workshop), book.open(eras.map(pathOf))]);
  const { names } = workshop.call("describeTextures", {});
  const wanted = addressed("texture", Object.values(names).flat(), "chemin");
  const texture = computed(() => names[subject.era.value].find((id) => id === wanted.value) ?? "chemin");
  const onChoose = (id: string) => {
    wanted.value = id;
  };
  const view = signal<View>("road");
  const showing = computed(() => ({ view: view.value }));
  const scene = new Scene(book, subject, showing);
  const studies = new Studies(book, worker, subject.era, texture);
  return <TexturesPage {...{ scene, studies, view, texture, onChoose }} />;
});
