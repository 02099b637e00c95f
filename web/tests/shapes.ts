import { expect } from "@playwright/test";

/** The same keys and the same kinds of value. A list is as good as its first item. */
function shapeOf(value: unknown): unknown {
  if (value === null) return null;
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  if (typeof value !== "object") return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shapeOf(item)]));
}

export function expectShape<Value>(actual: Value, sample: NoInfer<Value>): void {
  expect(shapeOf(actual)).toEqual(shapeOf(sample));
}
