// Talks to the server that the site's server.json names (docs/api.md).
import { DownloadError } from "web/download";
import { language } from "web/language";
import { patience } from "web/online/patience";
import { isRecord } from "web/storage";

export interface Refused {
  kind: "refused";
  status: number;
  code: string;
  /** In the player's language. */
  message: string;
  /** The whole answer, for the codes that bring more. */
  details: Record<string, unknown>;
}

/** "offline": no answer in time, or not one of ours. "none": this copy of the site has no server. */
export type Reply<Value> =
  { kind: "answer"; value: Value } | Refused | { kind: "offline" } | { kind: "none" };

export interface Question {
  /** Sent as JSON, by POST. */
  body?: unknown;
  timeoutMs?: number;
}

/** How long a player waits before being told that the server is out of reach. */
export const patienceMs = 6000;

/** Scripts are published in assets/. */
const scriptAddress = import.meta.url;
const siteRoot = new URL("..", scriptAddress);

let knownAddress: URL | null | undefined;

/** Null when there is no server. Throws when the site itself does not answer. */
export async function serverAddress(signal?: AbortSignal): Promise<URL | null> {
  if (knownAddress === undefined) {
    const response = await fetch(new URL("server.json", siteRoot), { signal: signal ?? null });
    if (!response.ok) throw new DownloadError(response.url, response.status);
    const settings: unknown = await response.json();
    const address = isRecord(settings) ? settings.address : null;
    knownAddress =
      typeof address === "string" && address ? new URL(address.replace(/\/?$/, "/"), siteRoot) : null;
  }
  return knownAddress;
}

/** `route` is such as "api/scores?arene=x". Never throws. */
export async function askServer<Value>(route: string, question: Question = {}): Promise<Reply<Value>> {
  const { body, timeoutMs = patienceMs } = question;
  const request = new AbortController();
  const { signal } = request;
  patience(timeoutMs).then(() => request.abort());
  try {
    const address = await serverAddress(signal);
    if (!address) return { kind: "none" };
    const response = await fetch(new URL(route.replace(/^\//, ""), address), {
      signal,
      headers: { "Accept-Language": language.peek() },
      ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
    });
    const value: unknown = await response.json();
    if (response.ok) return { kind: "answer", value: value as Value };
    if (!isRecord(value) || typeof value.erreur !== "string") return { kind: "offline" };
    const { status } = response;
    return { kind: "refused", status, code: String(value.code), message: value.erreur, details: value };
  } catch {
    return { kind: "offline" };
  }
}
