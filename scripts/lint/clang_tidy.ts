// Runs clang-tidy on each unit of the native and WebAssembly builds, or on those under the given
// paths. A pass is remembered in the user's cache, keyed by all that the compiler would read.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";

interface Source {
  file: string;
  /** The source itself, or the folder that it joins. */
  name: string;
  directory: string;
  command: string;
  tidyArguments: string[];
}

const root = process.cwd();
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "recre", "clang-tidy");

async function outputOf(program: string, args: string[], cwd = root): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: Infinity })).stdout;
}

function nameOf(file: string): string {
  if (!file.startsWith("build/")) return file;
  return dirname(/"(.+)"/.exec(readFileSync(file, "utf8"))?.[1] ?? file);
}

function sourcesOf(preset: string, compilerFlags: string[]): Source[] {
  const folder = join("build", preset);
  const database = join(folder, "compile_commands.json");
  const entries: Omit<Source, "name" | "tidyArguments">[] = JSON.parse(readFileSync(database, "utf8"));
  const tidyArguments = ["--quiet", "-p", folder, ...compilerFlags.map((flag) => `--extra-arg=${flag}`)];
  return entries.map((entry) => {
    const file = relative(root, entry.file);
    return { ...entry, file, name: nameOf(file), tidyArguments };
  });
}

/** A source that both builds compile is checked once, natively. */
async function allSources(): Promise<Source[]> {
  const native = sourcesOf("lint-native", ["-Wno-unknown-warning-option"]);
  const wasm = sourcesOf("lint-wasm", (await outputOf("em++", ["--cflags"])).trim().split(/\s+/));
  return [...native, ...wasm.filter(({ name }) => !native.some((source) => source.name === name))];
}

/** The source and every header it includes, from the make rule that its compiler prints. */
async function inputsOf({ command, directory }: Source): Promise<string[]> {
  const rule = await outputOf("sh", ["-c", `${command.replace(/ -o \S+/, "")} -M`], directory);
  const [, ...paths] = rule
    .replaceAll("\\\n", "")
    .trim()
    .split(/(?<!\\)\s+/);
  return paths.map((path) => resolve(directory, path.replace(/\\([ #])|\$(\$)/g, "$1$2")));
}

/** It leaves out where the checkout is, so that all checkouts share their results. */
async function keyOf(source: Source, tidyVersion: string): Promise<string> {
  const hash = createHash("sha256").update(tidyVersion);
  hash.update([source.command, ...source.tidyArguments].join(" ").replaceAll(root, ""));
  hash.update(await outputOf("clang-tidy", ["--dump-config", source.file, "--"]));
  for (const input of await inputsOf(source))
    hash.update(input.replace(root, "")).update(readFileSync(input));
  return hash.digest("hex");
}

async function passes(source: Source, tidyVersion: string): Promise<boolean> {
  try {
    const record = join(cache, await keyOf(source, tidyVersion));
    if (existsSync(record)) return true;
    console.error(`  ${source.name}`);
    await outputOf("clang-tidy", [...source.tidyArguments, source.file]);
    writeFileSync(record, "");
    return true;
  } catch (error) {
    const { stdout, message } = error as Error & { stdout?: string };
    console.log(stdout || message);
    return false;
  }
}

function isUnder(file: string, path: string): boolean {
  return !relative(path, file).startsWith("..");
}

const paths = process.argv.length > 2 ? process.argv.slice(2) : ["."];
const sources = (await allSources()).filter(({ name }) =>
  paths.some((path) => isUnder(name, path) || dirname(path) === name),
);
const tidyVersion = (await outputOf("clang-tidy", ["--version"])).replace(/Host CPU.*/, "");
mkdirSync(cache, { recursive: true });

const waiting = sources.values();
const failed: string[] = [];
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const source of waiting) if (!(await passes(source, tidyVersion))) failed.push(source.file);
  }),
);

console.log(`${sources.length - failed.length} of ${sources.length} units are clean.`);
if (failed.length > 0 || sources.length === 0) process.exitCode = 1;
