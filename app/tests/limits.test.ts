// docs/limits.md is true, and what passes a limit is refused in words that name it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { excessesIn } from "../../scripts/lib/excesses";
import { runProgram } from "../../scripts/lib/program";
import { scratchFolder } from "../../scripts/lib/scratch_folder";

const rows = readFileSync("docs/limits.md", "utf8")
  .split("\n")
  .filter((line) => /^\| [^*]/.test(line))
  .slice(1)
  .map((line) => {
    const [, what = "", limit = "", , source = ""] = line.split("|");
    return { what, figures: figuresIn(limit), source };
  });

function figuresIn(text: string): number[] {
  const scales: Record<string, number> = { KB: 2 ** 10, MB: 2 ** 20 };
  return [...text.matchAll(/(\d[\d,]*\d|\d)(?: (KB|MB))?/g)].flatMap(([, digits = "", unit = ""]) => {
    const figure = Number(digits.replaceAll(",", ""));
    return [figure, figure * (scales[unit] ?? 1)];
  });
}

/** Of `name = size_t{4} * 1024` or `name = seconds(4)`; of a range such as `{1, 32}`, its upper end. */
function constantIn(source: string, name: string): number | undefined {
  const [, value] = new RegExp(`\\b${name} = (?:\\{\\w+, )?([^;,\\n]+)`).exec(source) ?? [];
  const factors = value?.replace(/(?<=\d)['_](?=\d)/g, "").match(/\b\d+\b/g);
  return factors?.reduce((product, factor) => product * Number(factor), 1);
}

test("each constant that the table of limits cites has one of its row's figures", () => {
  const cited = rows.flatMap(({ what, figures, source }) =>
    [...source.matchAll(/\[(\w+)\]\(\.\.\/([^)]+)\)/g)].map(([, name = "", file = ""]) => {
      const value = constantIn(readFileSync(file, "utf8"), name);
      return { fault: `${what}: ${name} is ${value}`, isTrue: figures.includes(value ?? Number.NaN) };
    }),
  );
  assert.ok(cited.length > 80);
  assert.deepEqual(
    cited.filter(({ isTrue }) => !isTrue).map(({ fault }) => fault),
    [],
  );
});

test("each option that the table of limits cites stops at one of its row's figures", () => {
  const cited = rows.flatMap(({ figures, source }) =>
    [...source.matchAll(/`recre ([^`]+)`/g)].map(([, command = ""]) => ({ figures, command })),
  );
  assert.ok(cited.length > 15);
  for (const { figures, command } of cited) {
    const { stderr } = runProgram([...command.split(" "), "9999999999"]);
    assert.ok(figures.includes(Number(/from \d+ to (\d+)/.exec(stderr)?.[1])), `${command}: ${stderr}`);
  }
});

test("what is far past a limit is refused, and the limit is named", (context) => {
  for (const { args, refusal } of excessesIn(scratchFolder(context))) {
    const run = runProgram(args);
    assert.equal(run.status, 2, args.join(" "));
    assert.match(run.stderr, refusal, args.join(" "));
  }
});
