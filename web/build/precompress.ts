import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";
import { filesUnder } from "./files";

const compressible = /\.(css|html|js|json|svg|wasm|webmanifest)$/;

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }));
}

/** Writes FILE.br and FILE.gz beside each compressible file, so that the server compresses nothing. */
export function precompress(): Plugin {
  let site = "";
  return {
    name: "precompress",
    enforce: "post",
    configResolved(config) {
      site = resolve(config.root, config.build.outDir);
    },
    closeBundle: {
      order: "post",
      sequential: true,
      async handler() {
        const files = filesUnder(site).filter((file) => compressible.test(file));
        await Promise.all(files.map((file) => compress(join(site, file))));
      },
    },
  };
}
