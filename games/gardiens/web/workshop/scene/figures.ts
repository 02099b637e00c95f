// Measures as words.
import type { Measure } from "games/gardiens/web/workshop/frame/measures";
import type { Versions } from "games/gardiens/web/workshop/frame/workbook";
import { sceneTexts } from "games/gardiens/web/workshop/scene/texts";
import { language } from "web/language";

export function fixed(value: number, digits: number): string {
  return value.toLocaleString(language.value, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function percent(share: number, digits: number): string {
  return sceneTexts.percent(fixed(100 * share, digits));
}

/** The measures of the edits, each with the stored file's. */
export function compared<Value>(
  versions: Versions<Value>,
  measuresOf: (value: Value) => Measure[],
): Measure[] {
  const before = measuresOf(versions.before);
  return measuresOf(versions.after).map((measure, index) => ({ ...measure, before: before[index]?.value }));
}

/** What follows a figure on a sheet. */
export const marks = { good: "", warning: " (!)", bad: " (!!)" };

/** A line of a sheet's caption. */
export function captionOf(measures: Measure[]): string {
  return measures
    .map(({ name, value, standing }) => `${name} ${value}${marks[standing ?? "good"]}`)
    .join(" · ");
}
