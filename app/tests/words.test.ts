// C++ returns codes and data holds texts: a player must find both in their own language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesUnder } from "web/build/files";

const files = ["app", "engine", "games", "server"]
  .flatMap((folder) => filesUnder(folder).map((file) => `${folder}/${file}`))
  .filter((path) => !/\/(tests|bench)\//.test(path));
const dataFiles = files.filter((path) => /\/data\/.*\.json$/.test(path));
const read = (path: string) => readFileSync(path, "utf8");

interface Entry {
  key: string;
  place: string;
  value: unknown;
}

function entriesOf(value: unknown, place: string): Entry[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    { key, place: `${place} › ${key}`, value: inner },
    ...entriesOf(inner, `${place} › ${key}`),
  ]);
}

const isTranslated = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && ("fr" in value || "en" in value);

const entries = new Map(
  dataFiles.map((path) => [path, entriesOf(JSON.parse(read(path).replace(/^\s*\/\/.*/gm, "")), path)]),
);

test("every text of the data has its French and its English, with the same parameters", () => {
  const parametersOf = (words: unknown) =>
    typeof words === "string" && words.trim()
      ? [...new Set(words.match(/\{\w+\}/g))].sort().join()
      : undefined;
  const texts = [...entries.values()].flat().filter(({ value }) => isTranslated(value));
  const lacking = texts.filter(({ place, value }) => {
    const { fr, en } = value as Record<string, unknown>;
    const [french, english] = [parametersOf(fr), parametersOf(en)];
    // The duel builds its cards' sentences, and each grammar takes the parts that it needs.
    return (
      french === undefined || english === undefined || (french !== english && !place.includes("wording.json"))
    );
  });
  assert.ok(texts.length > 1000);
  assert.deepEqual(
    lacking.map(({ place }) => place),
    [],
  );
});

test("a field that is translated in one place is in one language nowhere", () => {
  const bare = ["camping", "duel", "gardiens", "gouter"].flatMap((game) => {
    const ofGame = [...entries].flatMap(([path, all]) => (path.startsWith(`games/${game}/`) ? all : []));
    const translated = new Set(ofGame.filter(({ value }) => isTranslated(value)).map(({ key }) => key));
    // A single word is an id, and a sorcerer keeps their name in both languages.
    return ofGame
      .filter(({ place }) => !/sorcerers › \w+ › name$/.test(place))
      .filter(
        ({ key, value }) =>
          translated.has(key) && /^\D/.test(key) && typeof value === "string" && value.includes(" "),
      );
  });
  assert.deepEqual(
    bare.map(({ place, value }) => `${place}: ${value}`),
    [],
  );
});

/** The first argument of what reports a problem or words a message: a code, or a choice between codes. */
const reporting =
  /\b(?:fail|advise|refuse\w*|mistyped|say|word|Problem|Flaw)[({]\s*(?:\.code = )?((?:[^,;"{}]|"[^"]*")*)/g;

function codesIn(source: string): string[] {
  const firstArguments = [...source.matchAll(reporting)].map(([, argument = ""]) => argument);
  return firstArguments.flatMap(
    (argument) => argument.match(/(?<=(?:^|[?:] *)")[a-z][a-z\d-]*[a-z\d](?=")/g) ?? [],
  );
}

test("every code that C++ reports has its words, in the engine's catalogues or in its own game's", () => {
  const gameOf = (path: string) => /^games\/(\w+)/.exec(path)?.[1];
  const mayRead = (source: string, data: string) =>
    source.startsWith("app/") || [undefined, gameOf(source)].includes(gameOf(data));
  const wordedFor = (source: string) =>
    [...entries]
      .filter(([path]) => mayRead(source, path))
      .flatMap(([, all]) => all.filter(({ value }) => isTranslated(value)).map(({ key }) => key));
  const reported = files
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => ({ path, codes: codesIn(read(path)) }))
    .filter(({ codes }) => codes.length > 0);
  const unworded = reported.flatMap(({ path, codes }) => {
    const worded = new Set(wordedFor(path));
    return codes
      .filter((code) => !worded.has(code) && !(path.includes("/story/") && worded.has(`story-${code}`)))
      .map((code) => `${path}: ${code}`);
  });
  assert.ok(reported.flatMap(({ codes }) => codes).length > 200);
  assert.deepEqual(unworded, []);
});
