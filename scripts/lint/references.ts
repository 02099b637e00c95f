// What a source names: its includes, its imports, its workers, its sheets and its pictures.
import { posix } from "node:path";
import ts from "typescript";

export interface Reference {
  /** From the project's root, or as written for a library. A glob keeps its stars. */
  path: string;
  isLibrary: boolean;
  /** The exports that it takes. Without it, any of them. */
  names?: string[];
}

type Mention = Pick<Reference, "names"> & { written: string };

const projectFolders = ["app", "engine", "games", "scripts", "server", "wasm", "web"];

const textOf = (node: ts.Node | undefined) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);

function namesTaken(bindings: ts.NamedImportBindings | ts.NamedExportBindings | undefined) {
  if (!bindings || !("elements" in bindings)) return undefined;
  return bindings.elements.map(({ propertyName, name }) => (propertyName ?? name).text);
}

function mentionsAt(node: ts.Node): Mention[] {
  const mention = (text: ts.Node | undefined, names?: string[]) => {
    const written = textOf(text);
    return written === undefined ? [] : [{ written, names }];
  };
  if (ts.isImportDeclaration(node)) {
    const bindings = node.importClause?.namedBindings;
    return mention(node.moduleSpecifier, bindings ? namesTaken(bindings) : []);
  }
  if (ts.isExportDeclaration(node)) return mention(node.moduleSpecifier, namesTaken(node.exportClause));
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return mention(node.argument.literal);
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return [];

  const [first, second] = node.arguments ?? [];
  const callee = node.expression.getText();
  if (callee === "URL") return second?.getText() === "import.meta.url" ? mention(first) : [];
  if (!["import", "import.meta.glob", "require"].includes(callee)) return [];
  return first && ts.isArrayLiteralExpression(first)
    ? first.elements.flatMap((each) => mention(each))
    : mention(first);
}

export const isScript = (file: string) => /\.tsx?$/.test(file);

export const parseScript = (file: string, source: string) =>
  ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);

function mentionsIn(file: string, source: string): Mention[] {
  const matches = (pattern: RegExp) => [...source.matchAll(pattern)].map(([, written = ""]) => ({ written }));
  if (file.endsWith(".css")) return matches(/(?:@import\s*["']|url\(\s*["']?)([^"')]+)/g);
  if (file.endsWith(".html")) return matches(/\b(?:src|href)\s*=\s*["']([^"']+)/g);
  if (!isScript(file)) return matches(/^\s*#\s*include\s*["<](.+?)[">]/gm);

  const found: Mention[] = [];
  const visit = (node: ts.Node) => {
    found.push(...mentionsAt(node));
    ts.forEachChild(node, visit);
  };
  visit(parseScript(file, source));
  return found;
}

/** `file` is a path from the project's root. */
export function referencesOf(file: string, source: string): Reference[] {
  return mentionsIn(file, source).map(({ written, names }) => {
    const name = written.replace(/\?.*/, "");
    const parts = name.replace(/^\//, "").split("/");
    const isFromRoot = projectFolders.includes(parts[0] ?? "");
    const isRelative = !isFromRoot && parts.some((part) => part === "." || part === "..");
    const path = posix.join(isRelative ? posix.dirname(file) : ".", ...parts);
    return isFromRoot || isRelative ? { path, isLibrary: false, names } : { path: name, isLibrary: true };
  });
}
