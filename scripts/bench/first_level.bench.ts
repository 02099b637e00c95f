// What a new player downloads, headers included, from the home page to the first level. The bytes
// are counted on their way through a relay, so no request of a page or a worker is missed.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../web/build/chromium";
import { report } from "./measure";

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
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  for (const address of ["", "gardiens/", "gardiens/jeu.html?niveau=monde1-1"]) {
    const response = await page.goto(address, { waitUntil: "networkidle" });
    if (!response?.ok()) throw new Error(`/${address} did not load.`);
  }
  await page.locator("dialog.start-card").waitFor();
  report({ measure: "Download from home to the first level", value: bytes / 1000, unit: "kB", atMost: 1000 });
} finally {
  await browser.close();
  relay.close();
}
