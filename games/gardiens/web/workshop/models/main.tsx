// modeles.html: whether each character stands out, for every eye, and its look.
import { computed, type Signal, signal } from "@preact/signals";
import { startTool } from "games/gardiens/web/workshop/frame/start";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { WorkshopPage } from "games/gardiens/web/workshop/frame/workshop_page";
import { Appearance, lookKeysOf, looksPath } from "games/gardiens/web/workshop/models/appearance";
import { Parade } from "games/gardiens/web/workshop/models/parade";
import { Readings } from "games/gardiens/web/workshop/models/readings";
import { modelReviews } from "games/gardiens/web/workshop/models/reviews";
import { texts } from "games/gardiens/web/workshop/models/texts";
import type { Model, Vision } from "games/gardiens/web/workshop/module/pictures/calls";
import { Scene } from "games/gardiens/web/workshop/scene/scene";
import { Chooser, SubjectChoices } from "games/gardiens/web/workshop/scene/scene_view";
import { addressed, openSubject } from "games/gardiens/web/workshop/scene/subject";
import "./models.css";

const keyOf = ({ role, id, level }: Model) => (role === "guardian" ? `${id}-${level}` : id);

interface PageProps {
  readings: Readings;
  chosen: Signal<string>;
  vision: Signal<Vision>;
}

function Settings({ readings, chosen }: Omit<PageProps, "vision">) {
  const { book, facts, star } = readings;
  const model = facts.models[star.value];
  const options = facts.models.map((one) => {
    const keys = lookKeysOf(one);
    const mark = keys && book.isChanged(looksPath, keys) ? ` · ${frameTexts.changed}` : "";
    return [keyOf(one), readings.nameOf(one) + mark] as const;
  });
  return (
    <>
      <Chooser name={texts.model} {...{ chosen, options }} />
      {model && <Appearance {...{ book, model }} gear={facts.gear} />}
    </>
  );
}

function ModelsPage({ readings, chosen, vision }: PageProps) {
  return (
    <WorkshopPage
      tool="modeles"
      book={readings.book}
      choices={<SubjectChoices subject={readings.scene.subject} />}
      reviews={modelReviews(readings)}
      settings={<Settings {...{ readings, chosen }} />}
    >
      <Parade {...{ readings, vision }} />
    </WorkshopPage>
  );
}

startTool(async ({ workshop, content }) => {
  const book = new Workbook(workshop);
  const [subject] = await Promise.all([openSubject(workshop), book.open([looksPath])]);
  const keys = workshop.call("describeModels", {}).models.map(keyOf);
  const chosen = addressed("modele", keys, keys[0] ?? "");
  const star = computed(() => keys.indexOf(chosen.value));
  const vision = signal<Vision>("usual");
  const showing = computed(() => ({ cast: "parade", star: star.value, vision: vision.value }) as const);
  const readings = new Readings(new Scene(book, subject, showing), book, content, star);
  return <ModelsPage {...{ readings, chosen, vision }} />;
});
