// In Node, on the module alone.
import { expect, test } from "@playwright/test";
import { Bout } from "games/duel/tests/browser/node_module";
import type { Side, Table } from "games/duel/web/module/types";
import { jingleOf } from "games/duel/web/sound/accompaniment";

test("the jingle that ends a match is the match's, and not its last round's", async () => {
  const { table } = await Bout.begin(["ward", "ward", "ward"]);
  const jingle = (phase: Table["phase"], winner: Side | null, winners: (Side | null)[]) => {
    const ends = winners.map((side) => ({ winner: side, victory: "life" as const }));
    return jingleOf({ ...table, bot: "random", viewer: "rubis", phase, winner, ends });
  };
  expect(jingle("match-over", "rubis", ["rubis", null, null])).toBe("victory");
  expect(jingle("match-over", null, ["rubis", null, "myrtille"])).toBe("draw");
  expect(jingle("round-over", null, ["rubis", "myrtille"])).toBe("defeat");
});
