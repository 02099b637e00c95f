// Third-party notices, read from the installed packages so that they cannot go stale.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

export interface Notice {
  name: string;
  text: string;
}

interface Manifest {
  version: string;
  dependencies?: Record<string, string>;
}

/** Debian's packages whose code is in the WebAssembly modules. Emscripten brings musl and libc++. */
const modulePackages = ["emscripten", "libglm-dev", "libkissfft-dev", "libxxhash-dev", "nlohmann-json3-dev"];

/** Development packages of which some code reaches the pages. */
const bundledTools = ["workbox-precaching", "workbox-window"];

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const manifestIn = (folder: string): Manifest => JSON.parse(read(folder, "package.json"));

/** Empty on another system, which keeps its licences elsewhere. */
export function debianNotice(name: string): Notice[] {
  const file = `/usr/share/doc/${name}/copyright`;
  return existsSync(file) ? [{ name: `${name} (Debian)`, text: read(file) }] : [];
}

function npmNotice(root: string, name: string): Notice {
  const folder = join(root, "node_modules", name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file, so the site cannot carry it.`);
  return { name: `${name} ${manifestIn(folder).version} (npm)`, text: read(folder, file) };
}

function npmNotices(root: string): Notice[] {
  const dependenciesIn = (folder: string) => Object.keys(manifestIn(folder).dependencies ?? {});
  const names = new Set([...dependenciesIn(root), ...bundledTools]);
  for (const name of names) {
    for (const next of dependenciesIn(join(root, "node_modules", name))) {
      if (!next.startsWith("@types/")) names.add(next);
    }
  }
  // Of Vite, pages only have the few lines that load their scripts.
  const vite = npmNotice(root, "vite");
  const viteCore = { ...vite, text: vite.text.split("# Licenses of bundled dependencies")[0] ?? "" };
  return [...[...names].sort().map((name) => npmNotice(root, name)), viteCore];
}

export function siteNotices(root: string): Notice[] {
  return [...npmNotices(root), ...modulePackages.flatMap(debianNotice)];
}

/** Debian's files point to these rather than quote them, and our readers may not have Debian. */
function commonLicences(notices: Notice[]): Notice[] {
  const paths = notices.flatMap(({ text }) => text.match(/\/usr\/share\/common-licenses\/[\w.-]*\w/g) ?? []);
  return [...new Set(paths)]
    .sort()
    .filter((path) => existsSync(path))
    .map((path) => ({ name: path, text: read(path) }));
}

export function noticesText(notices: Notice[]): string {
  const rule = "=".repeat(78);
  const sections = [...notices, ...commonLicences(notices)].map(
    ({ name, text }) => `${rule}\n${name}\n${rule}\n\n${text.trim()}\n`,
  );
  const preface = `Third-party notices

Récré includes or uses the works below, each under its own licence. Debian's
notices cover a whole source package, with tools and tests that Récré does
not include.
`;
  return [preface, notices.map(({ name }) => `  ${name}\n`).join(""), ...sections].join("\n");
}

/** Publishes /notices.txt. */
export function notices(root: string): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const unread = modulePackages.filter((name) => debianNotice(name).length === 0);
      if (unread.length > 0) this.warn(`Before you publish, add to notices.txt: ${unread.join(", ")}.`);
      // The byte order mark is for hosts that send no charset.
      const source = `\uFEFF${noticesText(siteNotices(root))}`;
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
  };
}
