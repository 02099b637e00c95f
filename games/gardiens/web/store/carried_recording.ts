// A recording on its way from one page to another. It travels after the "#" of the address, which
// reaches no server, needs no storage, and survives a reload or a second tab.
import { fromBase64, toBase64 } from "web/base64";

/** The parameters that say an address carries one: to watch it, and to play on from its end. */
export const watchParameter = "fichier";
export const takeOverParameter = "reprise";

const carrying = (page: string, recording: string | Uint8Array) =>
  `${page}#${toBase64(typeof recording === "string" ? new TextEncoder().encode(recording) : recording)}`;

export const watchAddress = (recording: string | Uint8Array) =>
  carrying(`revoir.html?${watchParameter}`, recording);
export const takeOverAddress = (recording: string) => carrying(`jeu.html?${takeOverParameter}`, recording);

/** Undefined when the address was cut short. The page starts again if it is given another. */
export function carriedRecording(): Uint8Array | undefined {
  addEventListener("hashchange", () => location.reload());
  const bytes = fromBase64(location.hash.slice(1));
  return bytes?.length ? bytes : undefined;
}
