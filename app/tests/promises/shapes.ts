// The shape of JSON answers, as lines such as ".levels[].verdict: null or string".

/** Objects whose keys are ids or names, and no part of a shape. */
const freeKeys = /\.(guardians|gardiens|materialPalette|pages|niveaux|sources|pays|navigateurs|systemes)$/;

/** The parts of a recording have their own formats and fixtures, and each problem its own parameters. */
const opaque = /^\.(chiffres|niveau|decisions|controles)$|(errors\[\]|advice\[\]|obstacle)\.parameters$/;

const typeOf = (value: unknown) =>
  value === undefined ? "absent" : value === null ? "null" : Array.isArray(value) ? "list" : typeof value;

/** All that `samples` show together. A list that is empty in all of them has an item of type "unseen". */
export function shapeOf(samples: unknown[], path = ""): string[] {
  const types = [...new Set(samples.map(typeOf))].sort().join(" or ");
  const lines = [`${path || "."}: ${types || "unseen"}`];
  if (opaque.test(path)) return lines;

  const lists = samples.filter(Array.isArray);
  if (lists.length > 0) lines.push(...shapeOf(lists.flat(), `${path}[]`));
  const objects = samples.filter((sample): sample is Record<string, unknown> => typeOf(sample) === "object");
  if (objects.length === 0) return lines;
  if (freeKeys.test(path)) {
    const values = objects.flatMap(Object.values);
    return values.length > 0 ? [...lines, ...shapeOf(values, `${path}.*`)] : lines;
  }
  for (const key of new Set(objects.flatMap(Object.keys))) {
    lines.push(
      ...shapeOf(
        objects.map((object) => object[key]),
        `${path}.${key}`,
      ),
    );
  }
  return lines;
}
