import { isMet, type Measure } from "./measure";

function formatNumber(value: number): string {
  return value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

function rowOf(measure: Measure): string[] {
  const amount = (value: number) => `${formatNumber(value)} ${measure.unit}`.trim();
  const targets = [];
  if (measure.atLeast !== undefined) targets.push(`≥ ${amount(measure.atLeast)}`);
  if (measure.atMost !== undefined) targets.push(`≤ ${amount(measure.atMost)}`);
  const verdict = isMet(measure) ? "yes" : "NO";
  return [measure.measure, amount(measure.value), targets.join(", "), targets.length > 0 ? verdict : ""];
}

/** A Markdown table with aligned columns: it reads well in a terminal, and pastes into the docs. */
export function tableOf(measures: Measure[]): string {
  const header = ["Measure", "Result", "Target", "Met"];
  const rows = measures.map(rowOf);
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => row[column]?.padEnd(width)).join(" | ")} |`)
    .join("\n");
}
