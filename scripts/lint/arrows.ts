// Which folder may include, import or link which. A folder may always use itself.
import { referencesOf } from "./references";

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
  "GAME/rules": [...rules, "engine/search/game.hpp"],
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
  "app/tests": ["app", "scripts", "web/build"],
  "app/bench": ["games", "engine"],
  "app/tests/browser": ["app/tests", "games/*/tests", "games/*/web", "web", "scripts"],
  "app/tests/files": ["games", "engine"],
  "app/tests/firefox": ["app/tests", "games/*/tests", "games/*/web", "web", "scripts"],
  "app/tests/fuzz": ["engine", "games", "server"],
  web: ["engine/data"],
  scripts: ["web/build"],
};

/** A module is its game's, and has its name unless it is here. */
const moduleOwners: Record<string, string> = { workshop: "gardiens" };

/** These give the same bits on every machine: no clock, file, socket, thread, other generator or other order. */
const pureFolders = ["engine/core", "engine/search", "GAME/terrain", "GAME/rules"];
const impureHeaders =
  /^(chrono|ctime|filesystem|fstream|future|iostream|random|thread|unordered_\w+|(?!glm\/|nlohmann\/|xxhash\.h).*[./].*)$/;

function isIn(path: string, folder: string): boolean {
  const parts = path.split("/");
  return folder.split("/").every((name, index) => name === "*" || name === parts[index]);
}

const isForTests = (path: string) => /(^|\/)(tests|bench)(\/|$)/.test(path);
const gameOf = (path: string) => /^games\/[^/]+/.exec(path)?.[0] ?? "GAME";

/** The key of `arrows` that governs it. */
function rowOf(path: string): string | undefined {
  return Object.keys(arrows)
    .filter((folder) => isIn(path, folder.replace("GAME", gameOf(path))))
    .sort((first, second) => second.length - first.length)[0];
}

/** Why the file or folder `user` may not use `path`, if it may not. Both are from the project's root. */
export function objectionTo(user: string, path: string): string | undefined {
  const [row = "", game] = [rowOf(user), gameOf(user)];
  // The shelf finds what every game offers it by a glob, which names none.
  if (row === "web" && path.startsWith("games/*/web/")) return undefined;

  const allowed = [...new Set([row, ...(arrows[row] ?? [])])].map((folder) => folder.replace("GAME", game));
  if (!allowed.some((folder) => isIn(path, folder))) return `may only use ${allowed.join(", ")}`;
  if (isForTests(path) && !isForTests(user)) return "that is for tests and benchmarks";
  const module = /^wasm\/(\w+)/.exec(path)?.[1];
  if (module && game !== `games/${moduleOwners[module] ?? module}`) return "that is another game's module";
  return undefined;
}

/** One line for each thing that `file`, a path from the root, uses against the arrows. */
export function breaches(file: string, source: string): string[] {
  if (!file.includes("/")) return []; // The root holds only the tools' settings.
  const row = rowOf(file);
  if (row === undefined) return [`${file}: its folder has no arrows; add it to scripts/lint/arrows.ts`];
  if (/^\s*#\s*include\s+\w/m.test(source)) return [`${file}: an include by a macro cannot be checked`];

  const libraryObjection = (name: string) =>
    pureFolders.includes(row) && impureHeaders.test(name)
      ? "must give the same result everywhere"
      : undefined;
  return referencesOf(file, source).flatMap(({ path, isLibrary }) => {
    const objection = isLibrary ? libraryObjection(path) : objectionTo(file, path);
    return objection ? [`${file}: uses ${path}, but ${objection}`] : [];
  });
}
