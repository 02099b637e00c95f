// What shows in place of a recording.
import { MapLink } from "games/gardiens/web/game/cards/failures";
import { Gauge } from "games/gardiens/web/game/parts";
import type { Absence } from "games/gardiens/web/replay/source";
import { texts } from "games/gardiens/web/replay/texts";
import { Icon } from "games/gardiens/web/theme/icon";
import type { Report } from "web/problems";
import { commonTexts } from "web/texts";
import { ProblemList } from "web/ui/problem_list";
import { Message } from "web/ui/status";

function WaysOut({ canRetry = false }: { canRetry?: boolean }) {
  return (
    <>
      <MapLink short />
      <a class={canRetry ? "button" : "button primary"} href="revoir.html">
        <Icon name="play" /> {texts.otherGames}
      </a>
      {canRetry && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {commonTexts.retry}
        </button>
      )}
    </>
  );
}

function wordAbsence(absence: Absence): [title: string, help: string] {
  switch (absence.kind) {
    case "missing":
      return [texts.missing, texts.missingHelp];
    case "none":
      return [texts.missing, texts.noServerHelp];
    case "cut-short":
      return [texts.missing, texts.cutShortHelp];
    case "offline":
      return [commonTexts.offlineTitle, commonTexts.offlineHelp];
    case "refused":
      return [texts.refused, absence.message];
  }
}

export function NoRecording(absence: Absence) {
  const [title, help] = wordAbsence(absence);
  return (
    <Message
      title={title}
      actions={<WaysOut canRetry={absence.kind === "offline" || absence.kind === "refused"} />}
    >
      <p>{help}</p>
    </Message>
  );
}

export function BrokenRecording({ report }: { report: Report }) {
  return (
    <Message title={texts.broken} actions={<WaysOut />}>
      <p>{texts.brokenHelp}</p>
      <ProblemList report={{ errors: report.errors, advice: [] }} />
    </Message>
  );
}

export function Winding({ share }: { share: number }) {
  return (
    <div class="status winding" role="status">
      <p>{texts.winding}</p>
      <Gauge class="" share={share} label={texts.winding} />
    </div>
  );
}
