import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Plugin } from "vite";
import { gameNames } from "./files";

/** The name that its visits are counted under: "accueil", "gardiens", "gardiens-jeu". */
function nameOf(path: string): string {
  const parts = path.replace(/\.html$/, "").split(sep);
  return parts.filter((part) => part !== "index").join("-") || "accueil";
}

/** What every page has, so that none can forget it. The 404 page may be anywhere, and has no script. */
function withShell(html: string, path: string): string {
  const shell = `<meta name="recre-page" content="${nameOf(path)}" />
    <script type="module" src="/web/online/count_page.ts"></script>`;
  return path === "404.html" ? html : html.replace("<script", `${shell}\n    <script`);
}

/**
 * Publishes web/NAME.html as /NAME.html, and games/GAME/web/NAME.html as /GAME/NAME.html.
 *
 * Vite writes a page where it finds it, and makes its links relative to that place. So each page is
 * shown to Vite at its published path, and names its scripts from the project's root.
 */
export function sitePages(root: string): Plugin {
  const sources = new Map<string, string>();
  const addPages = (source: string, published: string) => {
    for (const name of readdirSync(source).filter((file) => file.endsWith(".html"))) {
      sources.set(join(published, name), join(source, name));
    }
  };
  addPages(join(root, "web"), root);
  for (const game of gameNames(root)) addPages(join(root, "games", game, "web"), join(root, game));

  return {
    name: "site-pages",
    enforce: "pre",
    config: () => ({ build: { rollupOptions: { input: [...sources.keys()] } } }),
    resolveId: (id) => (sources.has(id) ? id : null),
    load(id) {
      const source = sources.get(id);
      return source ? withShell(readFileSync(source, "utf8"), relative(root, id)) : null;
    },
  };
}
