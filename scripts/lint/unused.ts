// Finds the headers, scripts, sheets and exports that nothing uses. Compilers see only what is private to a file.
import { posix } from "node:path";
import ts from "typescript";
import { isScript, parseScript, referencesOf } from "./references";

/** Tools find these by their names. */
const isFoundByName = (file: string) => /\.(test|spec|bench|config|d)\.ts$/.test(file);
const isUsedByOthers = (file: string) => /\.(hpp|tsx?|css)$/.test(file) && !isFoundByName(file);
const isSource = (file: string) => /\.([ch]pp|tsx?|css|html)$/.test(file);
/** It may start a file by naming it. */
const isTool = (file: string) =>
  !isSource(file) || /^(\w+\.config\.ts$|web\/build\/|scripts\/bench\/)/.test(file);

function filesNamed(path: string, files: ReadonlySet<string>): string[] {
  if (!path.includes("*")) return [path, `${path}.ts`, `${path}.tsx`].filter((file) => files.has(file));
  const glob = new RegExp(`^${path.replaceAll(".", "\\.").replaceAll("*", "[^/]*")}$`);
  return [...files].filter((file) => glob.test(file));
}

/** By file, the exports that others take from it; "*" stands for all. */
function usesAmong(sources: ReadonlyMap<string, string>): Map<string, Set<string>> {
  const files = new Set(sources.keys());
  const uses = new Map<string, Set<string>>();
  for (const [user, source] of [...sources].filter(([file]) => isSource(file))) {
    for (const { path, names = ["*"] } of referencesOf(user, source)) {
      // A header's own source is no reason to keep it.
      for (const file of filesNamed(path, files).filter((used) => used.replace(/hpp$/, "cpp") !== user))
        uses.set(file, new Set([...(uses.get(file) ?? []), ...names]));
    }
  }
  return uses;
}

/** Those that the file itself never names again. */
function idleExportsOf(file: string, source: string): string[] {
  const script = parseScript(file, source);
  const mentions = new Map<string, number>();
  const count = (node: ts.Node) => {
    if (ts.isIdentifier(node)) mentions.set(node.text, (mentions.get(node.text) ?? 0) + 1);
    ts.forEachChild(node, count);
  };
  count(script);

  const isExport = (node: ts.Node) =>
    ts.canHaveModifiers(node) &&
    ts.getModifiers(node)?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
  return script.statements
    .filter(isExport)
    .flatMap<ts.Node>((node) => (ts.isVariableStatement(node) ? node.declarationList.declarations : node))
    .flatMap((node) => ts.getNameOfDeclaration(node as ts.Declaration)?.getText() ?? [])
    .filter((name) => mentions.get(name) === 1);
}

/** One line for each. `sources` also has the scripts and settings of the tools. */
export function unusedIn(sources: ReadonlyMap<string, string>): string[] {
  const uses = usesAmong(sources);
  const tools = [...sources].filter(([file]) => isTool(file));
  const isStarted = (file: string) =>
    tools.some(([tool, text]) => tool !== file && text.includes(posix.basename(file)));

  return [...sources].flatMap(([file, source]) => {
    if (!isUsedByOthers(file)) return [];
    const taken = uses.get(file);
    if (!taken) return isStarted(file) ? [] : [`${file}: nothing uses it`];
    if (!isScript(file) || taken.has("*")) return [];
    return idleExportsOf(file, source)
      .filter((name) => !taken.has(name))
      .map((name) => `${file}: nothing uses its export ${name}`);
  });
}
