import { ReportError, wordProblem } from "web/problems";

/** A game plays on without its sound, and says why in the console. */
export function warnOfSilence(error: unknown): void {
  const problems = error instanceof ReportError ? error.report.errors : [];
  const causes = problems.map((problem) => `${problem.file}: ${problem.path}: ${wordProblem(problem)}`);
  console.warn(`No sound. ${causes.join("\n") || error}`);
}
