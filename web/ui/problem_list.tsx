import { type Problem, type Report, wordProblem } from "web/problems";
import { commonTexts } from "web/texts";

interface ProblemListProps {
  report: Report;
  /** For a report about several files. */
  showFiles?: boolean;
}

export function ProblemList({ report, showFiles = false }: ProblemListProps) {
  const placeOf = ({ file, path }: Problem) => [showFiles ? file : "", path].filter(Boolean).join(" › ");
  const kinds = (["errors", "advice"] as const).filter((kind) => report[kind].length > 0);
  return (
    <>
      {kinds.map((kind) => (
        <section key={kind} class={`problems problems-${kind}`}>
          <h3>
            {commonTexts[kind]} ({report[kind].length})
          </h3>
          <ul aria-label={commonTexts[kind]}>
            {report[kind].map((problem, index) => (
              <li key={index}>
                {placeOf(problem) && <code>{placeOf(problem)}</code>} {wordProblem(problem)}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
