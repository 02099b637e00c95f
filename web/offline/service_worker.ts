// Keeps a copy of the site, all from one build, for when the server cannot be reached.
// The server comes first whenever it answers, so an edited data file shows at the next reload.
import { getCacheKeyForURL, matchPrecache, type PrecacheEntry, precache } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: PrecacheEntry[];
  /** Set by `recre export`, for the files that it adds or replaces. */
  changedFiles?: PrecacheEntry[];
};

const patienceMilliseconds = 4000;

/** Once the server has failed a page, that page's files all come from the copy, without the wait. */
let isServerDown = false;

function fileOf(request: Request): string {
  const { origin, pathname } = new URL(request.url);
  return origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
}

async function respond(request: Request): Promise<Response> {
  const copy = await matchPrecache(fileOf(request));
  if (!copy) return fetch(request);
  const isHashed = request.url.startsWith(`${self.registration.scope}assets/`);
  if (isHashed || isServerDown) return copy;

  const impatience = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMilliseconds));
  const answer = await Promise.race([fetch(request).catch(() => undefined), impatience]);
  // A proxy whose server is down still answers.
  if (answer && answer.status < 500) return answer;
  isServerDown = true;
  return copy;
}

const entries = [...self.__WB_MANIFEST, ...(self.changedFiles ?? [])];
precache([...new Map(entries.map((entry) => [entry.url, entry])).values()]);

// An open page has all its game's code already: taking over disturbs no game.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") isServerDown = false;
  // What has no copy, such as a game that needs its server, is left to the browser.
  if (request.method === "GET" && getCacheKeyForURL(fileOf(request))) event.respondWith(respond(request));
});
