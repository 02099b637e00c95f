import assert from "node:assert/strict";
import { expect, test } from "@playwright/test";
import { type Edit, edited, editsBetween, type JsonValue, replayed, valueAt } from "web/json_edits";
import { Mutator } from "web/tests/mutation";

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

test("an added member never replaces a list that has taken its object's place", () => {
  const added = editsBetween({ place: {} }, { place: { size: 1 } });
  expect(replayed({ place: [7] }, added)).toEqual({ value: { place: [7] }, clashes: added });
});

test("whatever two documents are, their stored edits turn one into the other and change neither", () => {
  const mutator = new Mutator(1);
  for (let trial = 0; trial < 1000; trial++) {
    const before = mutator.json(mutator.json(stored));
    const after = mutator.json(mutator.json(before));
    const text = JSON.stringify([before, after]);
    const kept: Edit[] = JSON.parse(JSON.stringify(editsBetween(before, after)));
    assert.deepEqual(replayed(before, kept), { value: after, clashes: [] }, text);
    assert.equal(JSON.stringify([before, after]), text);
  }
});

test("on any other document, each edit is either made or said to clash", () => {
  const mutator = new Mutator(2);
  for (let trial = 0; trial < 1000; trial++) {
    const changes = editsBetween(stored, mutator.json(mutator.json(stored)));
    const other: JsonValue = mutator.json(mutator.json(stored));
    const { value, clashes } = replayed(other, changes);
    const context = JSON.stringify({ changes, other });
    for (const edit of changes.filter((change) => !clashes.includes(change))) {
      assert.deepEqual(valueAt(value, edit.keys), edit.value, context);
    }
    // Nothing else moves.
    for (const { keys } of editsBetween(other, value)) {
      const isAsked = changes.some((edit) => edit.keys.every((key, depth) => key === keys[depth]));
      assert.ok(isAsked, context);
    }
  }
});
