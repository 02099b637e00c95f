// Which folder may include or import which. A folder may always use itself.
import { posix } from "node:path";
import ts from "typescript";

/** GAME is the game that the file belongs to, so no game can name another. */
const rules = ["engine/core", "GAME/terrain", "GAME/rules"];
const gameParts = [
  ...rules,
  "GAME/formats",
  "GAME/editor",
  "GAME/protocol",
  "GAME/bots",
  "GAME/reports",
  "GAME/view",
  "GAME/moments",
  "GAME/sound",
];
const hostParts = ["GAME/maps", "GAME/sim", "GAME/party"];
const portableEngine = ["engine/core", "engine/gfx", "engine/audio", "engine/search"];
const forTests = ["GAME", "engine", "server", "web", "wasm", "scripts"];

const arrows: Record<string, string[]> = {
  "engine/core": [],
  "engine/gfx": ["engine/core"],
  "engine/audio": ["engine/core"],
  "engine/search": ["engine/core"],
  "engine/module": ["engine/core"],
  "engine/module/sound": ["engine/core", "engine/audio", "engine/module"],
  "engine/platform": ["engine/core"],
  "engine/match": ["engine/core", "engine/search", "engine/platform"],
  "engine/bench": [],
  "engine/tests": ["engine"],

  "GAME/terrain": ["engine/core"],
  "GAME/rules": [...rules, "engine/search"],
  "GAME/formats": rules,
  "GAME/editor": [...rules, "GAME/formats"],
  "GAME/protocol": rules,
  "GAME/bots": [...rules, "engine/search"],
  "GAME/reports": [...rules, "GAME/formats", "GAME/bots"],
  "GAME/view": [...rules, "engine/gfx"],
  "GAME/moments": [...rules, "GAME/bots", "GAME/view"],
  "GAME/sound": [...rules, "engine/audio"],
  "GAME/maps": [...rules, "GAME/formats", "engine/platform"],
  "GAME/bakery": [...rules, "GAME/formats", "GAME/maps", "GAME/view", "engine/gfx", "engine/platform"],
  "GAME/sim": rules,
  "GAME/party": [...rules, "GAME/protocol", "GAME/sim", "GAME/bots"],
  "GAME/service": [
    ...gameParts,
    ...hostParts,
    ...portableEngine,
    "engine/platform",
    "engine/match",
    "server",
  ],
  "GAME/web": [...gameParts, ...portableEngine, "engine/module", "GAME/data", "engine/data", "web", "wasm"],
  "GAME/tests": forTests,
  "GAME/bench": forTests,

  server: ["engine/core", "engine/platform"],
  app: ["games/*/service", "server", "engine"],
  "app/tests": ["app", "scripts"],
  "app/tests/browser": ["app/tests", "games/*/tests", "games/*/web", "web", "scripts"],
  "app/tests/firefox": ["app/tests", "games/*/tests", "games/*/web", "web", "scripts"],
  web: ["engine/data"],
  scripts: ["web/build"],
};

const projectFolders = ["app", "engine", "games", "scripts", "server", "wasm", "web"];

function isIn(path: string, folder: string): boolean {
  const parts = path.split("/");
  return folder.split("/").every((name, index) => name === "*" || name === parts[index]);
}

function namesIn(file: string, source: string): string[] {
  if (/\.tsx?$/.test(file)) return ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
  return [...source.matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)].map(([, name = ""]) => name);
}

/** The project's files that `file` includes or imports, from the root. Libraries are left out. */
function dependenciesOf(file: string, source: string): string[] {
  return namesIn(file, source)
    .map((name) => posix.join(name.startsWith(".") ? posix.dirname(file) : ".", name).replace(/^\//, ""))
    .filter((path) => projectFolders.some((folder) => isIn(path, folder)));
}

/** One line for each dependency of `file`, a path from the root, that goes against the arrows. */
export function breaches(file: string, source: string): string[] {
  if (!file.includes("/")) return []; // The root holds only the tools' settings.
  const game = /^games\/[^/]+/.exec(file)?.[0] ?? "GAME";
  const named = (folder: string) => folder.replace("GAME", game);

  const [home] = Object.keys(arrows)
    .filter((folder) => isIn(file, named(folder)))
    .sort((first, second) => second.length - first.length);
  if (home === undefined) return [`${file}: its folder has no arrows; add it to scripts/lint/arrows.ts`];

  const allowed = [...new Set([home, ...(arrows[home] ?? [])])].map(named);
  return dependenciesOf(file, source)
    .filter((path) => !allowed.some((folder) => isIn(path, folder)))
    .map((path) => `${file}: uses ${path}, but may only use ${allowed.join(", ")}`);
}
