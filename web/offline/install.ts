import { signal } from "@preact/signals";

/** The site has changed since this page was loaded. Nothing reloads unless the player asks. */
export const isUpdateReady = signal(false);

/** Lets the site play offline from now on. `siteRoot` is the way from this page to the home page. */
export async function keepForOffline(siteRoot: string): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register(`${siteRoot}service_worker.js`);
    const check = () => registration.update().catch(() => "The server is out of reach.");
    await check();

    // This page has just come from the same server, so it is as new as the newest worker.
    const ownVersion = registration.installing ?? registration.waiting ?? registration.active;
    serviceWorker.addEventListener("controllerchange", () => {
      isUpdateReady.value = serviceWorker.controller !== ownVersion;
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) check();
    });
  } catch {
    // There is no service worker over plain http, nor where storage is refused. The site works without.
  }
}
