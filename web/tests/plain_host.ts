import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { test as base } from "web/tests/fixtures";

const types: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const folder = "/famille/jeux/";

/** Somebody else's web server, with build/site as plain files in a sub-folder. */
export interface PlainHost {
  /** Of the home page. */
  address: string;
  /** Changes a file of the site, by its path, as a new release would. */
  edit(path: string, change: (text: string) => string): void;
  /** Publishes another folder in place of build/site. */
  publish(site: string): void;
  /** From now on it answers as a proxy does when its server is down. */
  fail(): void;
  stop(): void;
}

export const test = base.extend<{ plainHost: PlainHost }>({
  plainHost: async ({ expectedErrors: _ }, use) => {
    const edits = new Map<string, (text: string) => string>();
    let site = "build/site";
    let isFailing = false;
    const server = createServer(async (request, response) => {
      if (isFailing) return response.writeHead(502).end();
      const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
      const path = pathname.replace(/\/$/, "/index.html").slice(folder.length);
      const bytes = pathname.startsWith(folder) && (await readFile(join(site, path)).catch(() => false));
      response.writeHead(bytes ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" });
      response.end(bytes ? (edits.get(path)?.(String(bytes)) ?? bytes) : "");
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const stop = () => {
      server.close();
      server.closeAllConnections();
    };
    const { port } = server.address() as AddressInfo;
    const publish = (other: string) => {
      site = other;
    };
    const fail = () => {
      isFailing = true;
    };
    const address = `http://127.0.0.1:${port}${folder}`;
    await use({ address, edit: edits.set.bind(edits), publish, fail, stop });
    stop();
  },
});
