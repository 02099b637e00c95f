// What a benchmark prints: one of these, as JSON, on each line of its standard output.
export interface Measure {
  measure: string;
  value: number;
  unit: string;
  /** With neither target, the value is only reported. */
  atMost?: number;
  atLeast?: number;
}

export function report(measure: Measure): void {
  console.log(JSON.stringify(measure));
}

const fieldTypes: Record<string, string> = {
  measure: "string",
  value: "number",
  unit: "string",
  atMost: "number",
  atLeast: "number",
};

/** Strict, because a misspelt target would be a check that cannot fail. */
export function parseMeasure(line: string): Measure {
  const fields: Record<string, unknown> = JSON.parse(line);
  const names = ["measure", "value", "unit", ...Object.keys(fields)];
  const wrong = names.find((name) => typeof fields[name] !== fieldTypes[name]);
  if (wrong !== undefined) throw new Error(`"${wrong}" is missing, unknown or of the wrong type in ${line}`);
  return fields as unknown as Measure;
}

export function isMet({ value, atMost = Infinity, atLeast = -Infinity }: Measure): boolean {
  return atLeast <= value && value <= atMost;
}
