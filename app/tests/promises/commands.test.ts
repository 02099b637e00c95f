// Every command, option, example and JSON field of the real program, against the record.
import assert from "node:assert/strict";
import { test } from "node:test";
import { privateNetwork } from "../../../scripts/lib/private_network";
import { launchServer } from "../../../scripts/lib/server";
import { addFilesOfCalls, calls, idQuestions } from "./calls";
import { type Command, choicesOf, commandOf, commands, type Parameter, valuesOf } from "./help";
import { checkAgainstRecord, Facts } from "./record";
import { shapeOf } from "./shapes";
import { environmentIn, type Run, type, workspace } from "./workspace";

/** A folder depends on the machine, and a bot's budget on its tuning. */
const freeDefaults = ["--data", "--site", "--iterations"];

function factsOfParameter(parameter: Parameter): string[] {
  const { name, term, words } = parameter;
  const range = /^(\d+) to (\d+)$/.exec(valuesOf(parameter) ?? "");
  const choices = choicesOf(parameter);
  const usual = /\(default: ([\w,.-]+)\)/.exec(words)?.[1];
  const [spellings = "", value] = term.split(" ");
  return [
    ...(name.startsWith("--") ? spellings.split(",") : [name]).map(
      (each) => `takes ${each}${value ? " VALUE" : ""}`,
    ),
    ...(range ? [`${name} goes from ${range[1]} to ${range[2]}`] : []),
    ...(choices.length > 0 ? [`${name} may be ${choices.join(", ")}`] : []),
    ...(usual && !freeDefaults.includes(name) ? [`${name} is ${usual} by default`] : []),
    ...(words.includes("(repeatable)") ? [`${name} may come several times`] : []),
  ];
}

function factsOfHelp({ usage, parameters, subcommands }: Command): string[] {
  const needs = parameters.filter(({ words }) => words.includes("(required)")).map(({ name }) => name);
  return [
    `needs ${[...needs, ...(subcommands.length > 0 ? ["a subcommand"] : [])].join(", ") || "nothing"}`,
    ...(usage.includes("...") ? ["takes several arguments"] : []),
    ...parameters.flatMap(factsOfParameter),
  ];
}

function checkOutcome(line: string, { status, stdout, stderr }: Run, allowed: number[]) {
  assert.ok(allowed.includes(Number(status)), `${line} exited with ${status}:\n${stderr}`);
  if (status === 2) assert.match(stderr, /\S/, `${line} does not say why`);
  if (status === 2 && !line.includes(" check ")) assert.equal(stdout, "", line);
  if (status === 0) assert.doesNotMatch(stderr, /^error/m, line);
}

/** The slow measures are both calls and examples. They change no file, so one run serves for both. */
const measured = new Map<string, Run>();

test("the command line offers all that is pinned, and nothing else", async (context) => {
  const folder = workspace(context);
  addFilesOfCalls(folder);
  const facts = new Facts();
  for (const command of commands) facts.add(command.name, ...factsOfHelp(command));

  for (const question of idQuestions) {
    const { stderr } = await type(`${question} zzzzzzzzzzzz`, folder);
    const ids = /are: (.*)\.$/m.exec(stderr)?.[1];
    assert.ok(ids, `${question} lists no ids:\n${stderr}`);
    facts.add(commandOf(question).name, `${/--\w+$/.exec(question) ?? "argument 1"} may be ${ids}`);
  }

  const printed = new Map<string, unknown[]>();
  for (const [line, status] of calls) {
    const run = await type(line, folder);
    checkOutcome(line, run, status === "verdict" ? [0, 1] : [status]);
    if (status === "verdict") measured.set(line, run);
    const { name } = commandOf(line);
    facts.add(
      name,
      `exits with ${status === "verdict" ? "0 or 1" : status} on ${line.slice(name.length + 1)}`,
    );
    if (line.endsWith("--json") && (run.status !== 2 || run.stdout))
      printed.set(name, [...(printed.get(name) ?? []), JSON.parse(run.stdout)]);
  }
  for (const { name, parameters } of commands) {
    if (!parameters.some((parameter) => parameter.name === "--json")) continue;
    const shape = shapeOf(printed.get(name) ?? []);
    const unseen = shape.filter((line) => line.endsWith("unseen"));
    assert.deepEqual(unseen, [], `No line of calls.ts shows all that "${name} --json" prints: add one.`);
    facts.add(name, ...shape.map((line) => `prints ${line}`));
  }
  checkAgainstRecord("commands.txt", facts);
});

const examples = [...new Set(commands.flatMap((command) => command.examples))];
const serves = (line: string) => commandOf(line).name === "recre serve";

test("every --help has examples, of its own command", () => {
  for (const { name, examples } of commands) {
    assert.ok(examples.length > 0, `Give "${name}" an example in app/data/examples.json.`);
    for (const example of examples) assert.ok(`${example} `.startsWith(`${name} `), example);
  }
});

test("every example works as it is written", async (context) => {
  const folder = workspace(context);
  for (const line of examples.filter((example) => !serves(example))) {
    const isJudge = /balance|readability|exposure|textures|sound-report/.test(commandOf(line).name);
    checkOutcome(line, measured.get(line) ?? (await type(line, folder)), isJudge ? [0, 1] : [0]);
  }
});

test("every example of serve serves", async (context) => {
  const network = await privateNetwork(context);
  if (!network) return;
  const folder = workspace(context);
  for (const line of examples.filter(serves)) {
    const server = await launchServer(...network.inside("sh", "-c", `exec ${line}`), {
      cwd: folder,
      env: environmentIn(folder),
    });
    assert.equal(await server.stop(), 0, line);
  }
});
