// Counts what a browser downloads, headers included. The bytes go through a relay to the server, so no
// request of a page or a worker is missed.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../../web/build/chromium";

export async function bytesDownloadedBy(visit: (page: Page) => Promise<void>): Promise<number> {
  const server = new URL(process.env.RECRE_URL ?? "");
  let bytes = 0;
  const relay = createServer((client) => {
    const upstream = connect(Number(server.port), server.hostname);
    upstream.on("data", (block) => {
      bytes += block.length;
    });
    pipeline(client, upstream, client, () => upstream.destroy());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  const browser = await chromium.launch(chromiumOptions());
  try {
    const baseURL = `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`;
    // The copy for playing offline is made in the background: the player does not wait for it.
    await visit(await browser.newPage({ baseURL, serviceWorkers: "block" }));
    return bytes;
  } finally {
    await browser.close();
    relay.close();
  }
}
