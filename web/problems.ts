// C++ names a problem by a code and parameters. The catalogues that word it are the command line's too.
import engineProblems from "engine/data/problems.json";
import { inLanguage, type Text } from "web/language";

export interface Problem {
  code: string;
  file: string;
  /** "vagues[2][0].nombre"; empty for the file as a whole. */
  path: string;
  parameters: Record<string, string>;
}

export interface Report {
  errors: Problem[];
  advice: Problem[];
}

/** Thrown when a file the page cannot do without is refused. */
export class ReportError extends Error {
  constructor(readonly report: Report) {
    super(report.errors.map(({ file, path, code }) => `${file}: ${path}: ${code}`).join("\n"));
  }
}

const wordings = new Map<string, Text>(Object.entries(engineProblems));

/** Adds a game's problems.json. */
export function addProblemCatalogue(entries: Record<string, Text>): void {
  for (const [code, text] of Object.entries(entries)) wordings.set(code, text);
}

export function wordProblem({ code, parameters }: Pick<Problem, "code" | "parameters">): string {
  const wording = wordings.get(code);
  if (!wording) return [code, ...Object.values(parameters)].join(" ");
  return inLanguage(wording).replace(/\{(\w+)\}/g, (whole, name: string) => parameters[name] ?? whole);
}
