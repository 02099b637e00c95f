// These need no page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { packLevel, unpackLevel } from "games/gardiens/web/store/level_link";
import { Mutator } from "web/tests/mutation";

const level = JSON.parse(readFileSync("games/gardiens/tests/fixtures/level_format_1.json", "utf8"));

async function opened(link: string): Promise<string> {
  const file = await unpackLevel(link);
  return typeof file === "string" ? file : new TextDecoder().decode(file);
}

test("a link gives back any document that it was made from", async () => {
  const mutator = new Mutator(1);
  for (let trial = 0; trial < 50; trial++) {
    const document = mutator.json(level);
    assert.equal(await opened(await packLevel(document)), JSON.stringify(document));
  }
});

test("a link that was changed gives its own level or a trouble, and never another level", async () => {
  const mutator = new Mutator(2);
  const link = await packLevel(level);
  const packed = Buffer.from(link.slice("1.".length), "base64url");
  const outcomes = [JSON.stringify(level), "damaged", "newer"];
  for (let trial = 0; trial < 300; trial++) {
    const changed =
      trial % 2 ? mutator.text(link) : `1.${Buffer.from(mutator.bytes(packed)).toString("base64url")}`;
    assert.ok(outcomes.includes(await opened(changed)), changed);
  }
});
