// Tells the server that a page was opened or a game begun. It keeps only counts (docs/api.md).
import { serverAddress } from "web/online/api";
import { Store } from "web/storage";

export const isCounted = new Store<boolean>({
  key: "recre.count-visits",
  format: 1,
  initial: true,
  read: (data) => (typeof data === "boolean" ? data : undefined),
});

interface Visit {
  page: string;
  niveau?: string;
  /** The site that linked here. */
  source?: string;
}

export async function count(message: Visit | { evenement: "partie"; niveau: string }): Promise<void> {
  if (!isCounted.value || navigator.webdriver) return;
  const address = await serverAddress().catch(() => null);
  if (address) navigator.sendBeacon(new URL("api/visites", address), JSON.stringify(message));
}
