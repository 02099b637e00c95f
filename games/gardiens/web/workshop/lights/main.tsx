// lumieres.html: a game that plays itself, under the ambiance being tuned.
import { computed, type Signal, signal } from "@preact/signals";
import { type Era, eras } from "games/gardiens/web/module/types";
import { Controls } from "games/gardiens/web/workshop/frame/controls";
import { Measures } from "games/gardiens/web/workshop/frame/measures";
import { startTool } from "games/gardiens/web/workshop/frame/start";
import { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { WorkshopPage } from "games/gardiens/web/workshop/frame/workshop_page";
import { glossary } from "games/gardiens/web/workshop/lights/glossary";
import { LightMeter } from "games/gardiens/web/workshop/lights/light_meter";
import { lightReviews } from "games/gardiens/web/workshop/lights/reviews";
import { texts } from "games/gardiens/web/workshop/lights/texts";
import { Scene } from "games/gardiens/web/workshop/scene/scene";
import { SceneView, SubjectChoices, Toggle } from "games/gardiens/web/workshop/scene/scene_view";
import { openSubject, type Subject } from "games/gardiens/web/workshop/scene/subject";
import { sceneTexts } from "games/gardiens/web/workshop/scene/texts";
import "./lights.css";

const pathOf = (era: Era) => `${era}/ambiances.json`;

function Settings({ book, subject: { era, ambiance } }: { book: Workbook; subject: Subject }) {
  const part = { book, glossary, path: pathOf(era.value), keys: [ambiance.value] };
  return (
    <>
      <h2 class="settings-title">
        {sceneTexts[era.value]} · {sceneTexts[ambiance.value]}
      </h2>
      <Controls {...part} shows={({ kind }) => kind !== "color"} />
      <h2 class="settings-title">{texts.colors}</h2>
      <Controls {...part} shows={({ kind }) => kind === "color"} />
    </>
  );
}

function Readings({ meter }: { meter: LightMeter }) {
  return <Measures measures={meter.measures} isBusy={meter.isBusy.value} />;
}

function LightsPage({ book, meter, zebras }: { book: Workbook; meter: LightMeter; zebras: Signal<boolean> }) {
  const { scene } = meter;
  return (
    <WorkshopPage
      tool="lumieres"
      book={book}
      choices={<SubjectChoices subject={scene.subject} />}
      reviews={lightReviews(scene)}
      settings={<Settings book={book} subject={scene.subject} />}
    >
      <div class="metered-scene">
        <SceneView scene={scene}>
          <Toggle isOn={scene.subject.isMoving} title={texts.playHelp}>
            {texts.play}
          </Toggle>
          <Toggle isOn={zebras} title={texts.zebrasHelp}>
            {texts.zebras}
          </Toggle>
        </SceneView>
        <Readings meter={meter} />
      </div>
    </WorkshopPage>
  );
}

startTool(async ({ workshop }) => {
  const book = new Workbook(workshop);
  const [subject] = await Promise.all([openSubject(workshop), book.open(eras.map(pathOf))]);
  const zebras = signal(true);
  const showing = computed(
    () => ({ cast: subject.isMoving.value ? "exhibition" : "moment", zebras: zebras.value }) as const,
  );
  const meter = new LightMeter(new Scene(book, subject, showing), book);
  return <LightsPage {...{ book, meter, zebras }} />;
});
