// The commands, as the program's own --help gives them.
import { execFileSync } from "node:child_process";
import { program } from "./workspace";

export interface Parameter {
  /** "--output", or "argument 1" */
  name: string;
  /** "-o,--output FILE", or "LEVEL" */
  term: string;
  words: string;
  /** The heading that it is under. */
  group: string;
}

export interface Command {
  /** "recre gardiens scores list" */
  name: string;
  usage: string;
  subcommands: string[];
  parameters: Parameter[];
  examples: string[];
}

/** Each heading, with its entries: a line, and the deeper ones that carry it on. */
function sectionsOf(help: string): Map<string, string[]> {
  const blocks = [...help.matchAll(/^(\S.*):\n((?: .*\n)*)/gm)];
  return new Map(
    blocks.map(([, heading = "", lines = ""]) => [
      heading,
      lines
        .split(/^ {2}(?! )/m)
        .slice(1)
        .map((entry) => entry.trim()),
    ]),
  );
}

function commandsFrom(name: string): Command[] {
  const help = execFileSync(program, [...name.split(" ").slice(1), "--help"], { encoding: "utf8", env: {} });
  const sections = sectionsOf(help);
  const parameters = [...sections]
    .filter(([heading]) => heading !== "Subcommands" && heading !== "Examples")
    .flatMap(([group, entries]) =>
      entries.map((entry, index) => {
        const [term = "", ...words] = entry.split(/\s{2,}/);
        const option = /--[\w-]+/.exec(term)?.[0];
        return { name: option ?? `argument ${index + 1}`, term, words: words.join(" "), group };
      }),
    );
  const subcommands = (sections.get("Subcommands") ?? []).map((entry) => entry.split(/\s/)[0] ?? "");
  const usage = /^Usage: (.*)$/m.exec(help)?.[1] ?? "";
  return [
    { name, usage, subcommands, parameters, examples: sections.get("Examples") ?? [] },
    ...subcommands.flatMap((subcommand) => commandsFrom(`${name} ${subcommand}`)),
  ];
}

export const commands = commandsFrom("recre");

/** The deepest command that a line names. */
export function commandOf(line: string): Command {
  const named = commands.filter(({ name }) => `${line} `.startsWith(`${name} `));
  const command = named.at(-1);
  if (!command) throw new Error(`"${line}" is no command of recre`);
  return command;
}

/** What an option's help ends with: "1 to 8", or "pixel, cartoon, voxel". */
export const valuesOf = ({ words }: Parameter) => /\[([^\]]*)\]$/.exec(words)?.[1];

export function choicesOf(parameter: Parameter): string[] {
  const values = valuesOf(parameter);
  return values === undefined || values.includes(" to ") ? [] : values.split(", ");
}
