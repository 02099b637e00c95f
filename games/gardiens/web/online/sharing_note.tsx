import { signal } from "@preact/signals";
import { onlineTexts } from "games/gardiens/web/online/texts";
import { isSharing } from "games/gardiens/web/online/uploads";
import { serverAddress } from "web/online/api";

/** A server that is out of reach will still get the game later. */
const hasServer = signal(true);
serverAddress().then(
  (address) => {
    hasServer.value = address !== null;
  },
  () => {},
);

export function SharingNote() {
  return hasServer.value && isSharing() ? <p class="aside">{onlineTexts.shared}</p> : null;
}
