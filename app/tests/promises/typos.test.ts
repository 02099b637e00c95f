// Whatever is mistyped, at any depth, gets the same answer: the nearest name, on standard error, and status 2.
import assert from "node:assert/strict";
import { test } from "node:test";
import { idQuestions } from "./calls";
import { choicesOf, commands } from "./help";
import { type, workspace } from "./workspace";

const misspelt = (word: string) => `${word}q`;

async function checkSuggestion(line: string, meant: string, folder: string) {
  const { status, stdout, stderr } = await type(line, folder);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, line);
  assert.match(stderr, new RegExp(`^error: .* Did you mean “${meant}”\\?$`, "m"), line);
}

test("a misspelt command, option or choice gets the nearest", async (context) => {
  const folder = workspace(context);
  for (const { name, subcommands, parameters } of commands) {
    const option = parameters.filter((parameter) => parameter.name.startsWith("--")).at(-1)?.name;
    for (const word of [subcommands.at(-1), option]) {
      if (word) await checkSuggestion(`${name} ${misspelt(word)}`, word, folder);
    }
    for (const parameter of parameters) {
      const choice = choicesOf(parameter).at(-1);
      if (!choice) continue;
      const option = parameter.name.startsWith("--") ? parameter.name : "";
      const partner = parameter.term.endsWith("A,B") ? `,${choice}` : "";
      await checkSuggestion(`${name} ${option} ${misspelt(choice)}${partner}`, choice, folder);
    }
  }
});

test("a misspelt id gets the nearest", async (context) => {
  const folder = workspace(context);
  for (const question of [...idQuestions, "recre serve --no-open --port 0 --name Zoé --map"]) {
    const id = /are: ([^,.]+)/.exec((await type(`${question} zzzzzzzzzzzz`, folder)).stderr)?.[1] ?? "";
    await checkSuggestion(`${question} ${misspelt(id)}`, id, folder);
  }
});

test("other bad usage names its cause, and where help is", async (context) => {
  const folder = workspace(context);
  for (const [line, cause] of [
    ["recre help", /Did you mean “--help”\?\n.*recre --help/],
    ["recre gardins --help", /Did you mean “gardiens”/],
    ["recre gardiens", /^Subcommands:/m],
    ["recre gardiens simulate", /LEVEL is missing\.\n.*recre gardiens simulate --help/],
    ["recre gardiens simulate monde1-1 monde1-2", /"monde1-2" is one argument too many/],
    ["recre gardiens simulate monde1-1 --seeed=3", /Did you mean “--seed”/],
    ["recre gardiens simulate monde1-1 --games 2.5", /--games: Expected a whole number, found "2.5"/],
    ["recre gardiens simulate monde1-1 --seed 99999999999999999999", /--seed: .* from 0 to 4294967295/],
    ["recre gardiens shot monde1-1 --close-up 1,nan,3 -o a.png", /--close-up: .* from 0 to 100, found nan/],
    [
      "recre duel shot --recording a.json --spells meteor -o a.png",
      /--recording.*--spells|--spells.*--recording/,
    ],
    ["recre duel shot --cover --json -o a.png", /--cover.*--json|--json.*--cover/],
    ["env LANG=fr_FR.UTF-8 recre sevre", /^erreur.*Est-ce «\sserve\s»/],
  ] as const) {
    const { status, stdout, stderr } = await type(line, folder);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, line);
    assert.match(stderr, cause, line);
  }
});

test("a number with a 0 in front is decimal", async (context) => {
  const { stdout } = await type(
    "recre camping match --players easy,easy --games 010 --json",
    workspace(context),
  );
  assert.equal(JSON.parse(stdout).games, 10);
});
