// The comparison on which the other tests of this folder rest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, parseFacts } from "./record";
import { shapeOf } from "./shapes";

function verdictOn(promised: string, offered: string) {
  const { broken, unpinned } = compare(parseFacts(`x\n  ${promised}`), parseFacts(`x\n  ${offered}`));
  return { broken: broken.of("x"), unpinned: unpinned.of("x") };
}

test("a list may grow, a range may widen and a command may need less, once that is pinned", () => {
  assert.deepEqual(verdictOn("--a may be b, c", "--a may be d, c, b"), {
    broken: [],
    unpinned: ["--a may be d"],
  });
  assert.deepEqual(verdictOn("--a goes from 1 to 9", "--a goes from 0 to 10").broken, []);
  assert.deepEqual(verdictOn("needs FILE, --output", "needs FILE").broken, []);
});

test("a field that may be null need not be so today", () => {
  assert.deepEqual(verdictOn("prints .a: null or string", "prints .a: string"), { broken: [], unpinned: [] });
});

test("a lost choice, a narrower range, a new need and another type each break a promise", () => {
  assert.deepEqual(verdictOn("--a may be b, c", "--a may be c").broken, ["--a may be b"]);
  for (const [promised, offered] of [
    ["--a goes from 1 to 9", "--a goes from 2 to 10"],
    ["--a goes from 1 to 9", "--b goes from 1 to 9"],
    ["needs nothing", "needs FILE"],
    ["prints .won: boolean", "prints .won: boolean or null"],
  ] as const)
    assert.deepEqual(verdictOn(promised, offered).broken, [promised]);
});

test("a shape tells each field's types, and which fields may be absent", () => {
  assert.deepEqual(shapeOf([{ a: [{ b: 1, c: "" }, { b: null }], pages: { x: "" } }]), [
    ".: object",
    ".a: list",
    ".a[]: object",
    ".a[].b: null or number",
    ".a[].c: absent or string",
    ".pages: object",
    ".pages.*: string",
  ]);
});
