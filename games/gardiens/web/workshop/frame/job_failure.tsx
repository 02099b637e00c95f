import { texts } from "games/gardiens/web/workshop/frame/texts";
import { ReportError } from "web/problems";
import { ProblemList } from "web/ui/problem_list";

/** Why a job gave no result. Files that are sound by themselves can still break another: that is listed. */
export function JobFailure({ failure }: { failure: unknown }) {
  if (failure === undefined) return null;
  return (
    <div class="panel" role="alert">
      {failure instanceof ReportError ? (
        <ProblemList report={failure.report} showFiles />
      ) : (
        <>
          {texts.failed} <code>{String(failure)}</code>
        </>
      )}
    </div>
  );
}
