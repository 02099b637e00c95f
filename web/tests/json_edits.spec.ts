import { expect, test } from "@playwright/test";
import { edited, editsBetween, replayed } from "web/json_edits";

const stored = { a: 1, layers: [{ size: 2 }, { size: 3 }], gone: true };
const mine = { a: 1, layers: [{ size: 2 }, { size: 5 }], added: [1] };
const edits = editsBetween(stored, mine);

test("the edits between two documents turn one into the other, and survive being stored", () => {
  expect(JSON.parse(JSON.stringify(edits)).reduce(edited, stored)).toEqual(mine);
});

test("edits made again keep someone else's change", () => {
  expect(replayed({ ...stored, a: 9 }, edits)).toEqual({ value: { ...mine, a: 9 }, clashes: [] });
  expect(replayed(mine, edits)).toEqual({ value: mine, clashes: [] });
});

test("an edit never lands on another item of a list that has changed", () => {
  for (const layers of [[{ size: 3 }], [{ size: 7 }, { size: 2 }, { size: 3 }]]) {
    const { value, clashes } = replayed({ ...stored, layers }, edits);
    expect(value).toEqual({ ...mine, layers });
    expect(clashes.map(({ keys }) => keys)).toEqual([["layers", 1, "size"]]);
  }
});
