// The sound workshop.
import { roomTexts } from "games/gardiens/web/sound/room/texts";
import { JobFailure } from "games/gardiens/web/workshop/frame/job_failure";
import { startTool } from "games/gardiens/web/workshop/frame/start";
import { WorkshopPage } from "games/gardiens/web/workshop/frame/workshop_page";
import { cloudView } from "games/gardiens/web/workshop/hearing/cloud_view";
import { SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { effectView } from "games/gardiens/web/workshop/hearing/effect_view";
import { musicView } from "games/gardiens/web/workshop/hearing/music_view";
import { reviewsOf } from "games/gardiens/web/workshop/hearing/reviews";
import { Settings } from "games/gardiens/web/workshop/hearing/settings";
import { situationView } from "games/gardiens/web/workshop/hearing/situation_view";
import { Strip } from "games/gardiens/web/workshop/hearing/strip";
import type { View } from "games/gardiens/web/workshop/hearing/view";
import "./hearing.css";

function viewOf(desk: SoundDesk): View {
  const subject = desk.subject.value;
  if (subject.kind === "effect") return effectView(desk, subject.id);
  if (subject.kind === "situation") return situationView(desk, subject.id);
  return subject.kind === "music" ? musicView(desk) : cloudView(desk);
}

function Shown({ desk }: { desk: SoundDesk }) {
  const { title, help, actions, content } = viewOf(desk);
  const needs = desk.needs(desk.versions.value);
  const failure = needs.map((study) => desk.notebook.failureOf(study)).find(Boolean);
  return (
    <article
      class="subject"
      aria-label={title}
      aria-busy={!needs.every((study) => desk.notebook.isDone(study))}
    >
      <header>
        <hgroup>
          <h2>{title}</h2>
          <p class="aside">{help}</p>
        </hgroup>
        {actions}
      </header>
      {desk.loudspeaker.isUnheard.value && <p role="alert">{roomTexts.unheard}</p>}
      <JobFailure failure={failure} />
      {content}
    </article>
  );
}

// It reads no result itself, so that a new one leaves the controls alone.
function SoundWorkshop({ desk }: { desk: SoundDesk }) {
  return (
    <WorkshopPage
      tool="son"
      book={desk.book}
      choices={<Strip desk={desk} />}
      reviews={reviewsOf(desk, () => viewOf(desk))}
      settings={<Settings desk={desk} />}
    >
      <Shown desk={desk} />
    </WorkshopPage>
  );
}

startTool(async (loaded) => <SoundWorkshop desk={await SoundDesk.open(loaded)} />);
