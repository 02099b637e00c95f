import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { plainFiles } from "./web/build/plain_files";
import { precompress } from "./web/build/precompress";
import { sitePages } from "./web/build/site_pages";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  root,
  base: "./",
  publicDir: false,
  resolve: {
    alias: [
      { find: /^(engine|games|web)\//, replacement: `${root}$1/` },
      { find: /^wasm\//, replacement: `${root}build/wasm/modules/` },
    ],
  },
  plugins: [sitePages(root), plainFiles(root), precompress()],
  build: {
    outDir: "build/site",
    target: "es2022",
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    // The minifier rewrites `x * 6.25rem` as `x / .16rem`, and saves little once files are compressed.
    cssMinify: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
