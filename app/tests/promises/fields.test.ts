// A JSON field that comes only now and then could escape every call and probe. The sources still name it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isPinning, pinned } from "./record";
import { captures, sources } from "./sources";

/** Words that are written like a field, and are in no answer: headers, a datagram, a page's call, a table. */
const notFields = ["allow", "vary", "host", "game", "document", "totaux"];

test("every field that a command or a route writes is in the record", { skip: isPinning }, () => {
  const record = ["commands.txt", "routes.txt", "network.txt"].map(pinned).join("");
  const catalogues = sources(/\/data\/\w+\.json$/).map(({ text }) => text);
  const known = [
    ...captures(record, /[.?](\w+)/g),
    ...captures(catalogues.join(""), /\{(\w+)\}/g),
    ...notFields,
  ];
  const writers = sources(/^(app|server|engine\/(match|platform)|games\/\w+\/(service|reports))\/.*\.cpp$/);
  for (const { path, text } of writers.filter((source) => source.text.includes("nlohmann/json.hpp"))) {
    const unknown = captures(text, /\{"([a-z]\w*)",/g, /\["([a-z]\w*)"\]/g).filter(
      (key) => !known.includes(key),
    );
    assert.deepEqual(unknown, [], `${path} writes ${unknown}: make a line of calls.ts or probes.ts show it.`);
  }
});
