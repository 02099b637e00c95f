import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { notices } from "./web/build/notices";
import { offlineFiles } from "./web/build/offline_files";
import { plainFiles } from "./web/build/plain_files";
import { precompress } from "./web/build/precompress";
import { sitePages } from "./web/build/site_pages";

const root = fileURLToPath(new URL(".", import.meta.url));
const site = "build/site";

/** They cannot be played without their server. */
const onlineGames = ["gouter"];

// Each game has its own manifest, and pages register the worker themselves.
const offlineCopy = VitePWA({
  strategies: "injectManifest",
  srcDir: "web/offline",
  filename: "service_worker.ts",
  manifest: false,
  injectRegister: false,
  injectManifest: {
    rollupFormat: "iife",
    globPatterns: ["**/*.{css,html,js,json,png,svg,wasm,webmanifest,webp,woff2}"],
    maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
    manifestTransforms: [(files) => ({ manifest: offlineFiles(root + site, files, onlineGames) })],
  },
});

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
  plugins: [sitePages(root), plainFiles(root), notices(root), offlineCopy, precompress()],
  build: {
    outDir: site,
    target: "es2022",
    // The content security policy allows data: addresses for pictures only. These weigh less than their headers.
    assetsInlineLimit: (path, content) => path.endsWith(".svg") && content.length < 1024,
    // The minifier rewrites `x * 6.25rem` as `x / .16rem`, and saves little once files are compressed.
    cssMinify: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
