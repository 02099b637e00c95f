// The manual page, made from every --help of the program.
import { execFileSync } from "node:child_process";

/** A line that is not indented, and the indented lines under it. */
interface Block {
  head: string;
  lines: string[];
}

/** The defaults that help shows are this machine's: the page has those of an installed program. */
function helpOf(program: string, command: string[]): Block[] {
  const home = "/HOME";
  const text = execFileSync(program, [...command, "--help"], { encoding: "utf8", env: { HOME: home } })
    .replace(/\(default:\s+\/[^:]*?\/build\/site\)/g, "(default: /usr/share/recre/site)")
    .replaceAll(`${home}/`, "~/");
  const blocks: Block[] = [];
  for (const line of text.split("\n").filter((line) => line.trim() !== "")) {
    if (line.startsWith(" ")) blocks.at(-1)?.lines.push(line.replace(/^ {2}/, ""));
    else blocks.push({ head: line, lines: [] });
  }
  return blocks;
}

/** Each term with what help says beside it, or under it when the term is long. */
function entriesOf(lines: string[]): [string, string][] {
  return lines
    .join("\n")
    .split(/\n(?! )/)
    .map((entry) => entry.trim().split(/\s{2,}/))
    .map(([term = "", ...words]) => [term, words.join(" ")]);
}

function escaped(text: string): string {
  const codeOf = (letter: string) => letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return text
    .replaceAll("\\", "\\e")
    .replaceAll("-", "\\-")
    .replaceAll("'", "\\(aq")
    .replaceAll("~", "\\(ti")
    .replace(/^\./, "\\&.")
    .replace(/[^ -~]/g, (letter) => `\\[u${codeOf(letter)}]`);
}

function roffOf({ head, lines }: Block): string[] {
  if (head.startsWith("Usage: ")) return [".PP", `\\fB${escaped(head.slice("Usage: ".length))}\\fR`];
  const heading = [".PP", escaped(head)];
  if (lines.length === 0) return heading;
  if (head.startsWith("Example"))
    return [...heading, ".RS", ...lines.flatMap((line) => [escaped(line), ".br"]), ".RE"];
  const entries = entriesOf(lines).filter(([term]) => term !== "-h,--help");
  if (entries.length === 0) return [];
  return [
    ...heading,
    ...entries.flatMap(([term, words]) => [".TP", `\\fB${escaped(term)}\\fR`, escaped(words)]),
  ];
}

function subcommandsIn(help: Block[]): string[] {
  return help
    .filter(({ head }) => head === "Subcommands:")
    .flatMap(({ lines }) => entriesOf(lines).map(([name]) => name));
}

const isExitStatus = ({ head }: Block) => head.startsWith("Exit status");

/** That of a command, then those of its subcommands. */
function sectionsOf(program: string, command: string[]): string[] {
  const help = helpOf(program, command);
  return [
    `.SS "${escaped(["recre", ...command].join(" "))}"`,
    ...help
      .filter((block) => !isExitStatus(block))
      .flatMap(roffOf)
      .slice(1),
    ...subcommandsIn(help).flatMap((name) => sectionsOf(program, [...command, name])),
  ];
}

/** `frame` is the page's own text, with a @NAME@ for each part that comes from the program. */
export function manualPage(frame: string, program: string): string {
  const help = helpOf(program, []);
  const commands = subcommandsIn(help).flatMap((name) => sectionsOf(program, [name]));
  return frame
    .replace("@OVERVIEW@", () => help.flatMap(roffOf).join("\n"))
    .replace("@COMMANDS@", () => commands.join("\n"));
}
