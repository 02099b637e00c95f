// The reasons why there is no game to play.
import { cardTexts, failureTexts as texts } from "games/gardiens/web/game/texts/cards";
import { ownLevelId } from "games/gardiens/web/store/own_level";
import { Icon } from "games/gardiens/web/theme/icon";
import type { Report } from "web/problems";
import { ProblemList } from "web/ui/problem_list";
import { Message } from "web/ui/status";

export function MapLink({ short = false }: { short?: boolean }) {
  return (
    <a class="button" href="./" aria-label={cardTexts.map}>
      <Icon name="map" />
      {short ? cardTexts.mapShort : cardTexts.map}
    </a>
  );
}

export function NoSuchLevel({ id }: { id: string }) {
  return (
    <Message title={texts.noSuchLevel} actions={<MapLink />}>
      {id !== ownLevelId && <code class="well file-name">{id}</code>}
      <p>{id === ownLevelId ? texts.noOwnLevelHelp : texts.noSuchLevelHelp}</p>
    </Message>
  );
}

export function BrokenLevel({ file, report }: { file: string; report: Report }) {
  return (
    <Message title={texts.brokenLevel} actions={<MapLink />}>
      <code class="well file-name">{file}</code>
      <ProblemList report={report} />
    </Message>
  );
}

export function BrokenLink({ why }: { why: string }) {
  return (
    <Message title={texts.noSuchLevel} actions={<MapLink />}>
      <p>{why}</p>
    </Message>
  );
}

export function NoWebGl() {
  return (
    <Message title={texts.noWebGl} actions={<MapLink />}>
      <p>{texts.noWebGlHelp}</p>
    </Message>
  );
}
