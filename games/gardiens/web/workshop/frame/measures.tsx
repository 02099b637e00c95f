// Figures, each with what it was before the edits and how it stands against its target.
import { ToolIcon } from "games/gardiens/web/workshop/frame/icons";
import { texts } from "games/gardiens/web/workshop/frame/texts";

export type Standing = "good" | "warning" | "bad";

/** Its shape tells as much as its colour. */
export function StandingMark({ standing }: { standing: Standing }) {
  return (
    <span
      class="standing"
      data-standing={standing}
      role="img"
      aria-label={texts[standing]}
      title={texts[standing]}
    >
      <ToolIcon name={standing} />
    </span>
  );
}

export interface Measure {
  id: string;
  name: string;
  help: string;
  value: string;
  before?: string | undefined;
  standing?: Standing | undefined;
}

export function Measures({ measures, isBusy = false }: { measures: Measure[]; isBusy?: boolean }) {
  return (
    <dl class="measures" aria-busy={isBusy}>
      {measures.map(({ id, name, help, value, before, standing }) => (
        <div key={id} class="measure panel" data-measure={id} title={help}>
          <dt>{name}</dt>
          <dd>
            {standing && <StandingMark standing={standing} />}
            <strong>{value}</strong>
            {before !== undefined && before !== value && (
              <small>
                {texts.before} {before}
              </small>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
