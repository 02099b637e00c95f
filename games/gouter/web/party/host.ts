// The `recre serve` that sent this page, as its routes describe it (docs/gouter/protocol.md).
import { signal } from "@preact/signals";
import type { Phase } from "games/gouter/web/module/types";
import { keepOwnerKey } from "games/gouter/web/store/tickets";
import type { Text } from "web/language";
import { askServer, type Reply } from "web/online/api";

export interface RoomCard {
  id: string;
  name: string;
  map: string;
  mapName: Text;
  players: number;
  phase: Phase;
}

export interface HostFacts {
  protocol: number;
  /** False behind a proxy. */
  enabled: boolean;
  lan: boolean;
  /** Whether this page is on the host's own machine. */
  isLocal: boolean;
  addresses: string[];
  rooms: RoomCard[];
  nearby: (RoomCard & { address: string; protocol: number })[];
}

/** The port of `recre serve`, for an address typed without one. */
const usualPort = "47100";

export class Host {
  /** The last answer. It stays while the host is out of reach. */
  readonly facts = signal<HostFacts | undefined>(undefined);
  /** How the last question about the facts went. */
  readonly reach = signal<Reply<unknown>["kind"] | "unknown">("unknown");

  async refresh(): Promise<void> {
    const reply = await askServer<HostFacts>("api/gouter");
    if (reply.kind === "answer") this.facts.value = reply.value;
    this.reach.value = reply.kind;
  }

  async openToLan(open: boolean): Promise<Reply<unknown>> {
    const reply = await askServer<HostFacts>("api/gouter/lan", { body: { open } });
    if (reply.kind === "answer") this.facts.value = reply.value;
    return reply;
  }

  async makeRoom(name: string): Promise<Reply<{ id: string }>> {
    const reply = await askServer<{ id: string; ownerKey: string }>("api/gouter/rooms", { body: { name } });
    if (reply.kind === "answer") keepOwnerKey(reply.value.id, reply.value.ownerKey);
    return reply;
  }
}

export function socketAddress(): URL {
  return new URL("../api/gouter/socket", location.href.replace(/^http/, "ws"));
}

export function mapPicture(map: string, picture: "background" | "thumb"): string {
  return `../api/gouter/maps/${encodeURIComponent(map)}/${picture}.png`;
}

/** The page of another host, or of one of its rooms. */
export function pageAt(address: string, room?: string): string {
  return `${address}gouter/${room ? `?salle=${encodeURIComponent(room)}` : ""}`;
}

/** The page meant by "192.168.1.5", "salon.local:8080" or a whole link. Undefined for what is no address. */
export function pageMeantBy(typed: string): string | undefined {
  const [, scheme = "http://", rest = ""] = /^(\w+:\/\/)?(\S+)$/.exec(typed.trim()) ?? [];
  try {
    const { protocol, hostname, port, searchParams } = new URL(scheme + rest);
    // A lone number is a valid address to a browser, and a slip to a person.
    if (!/^https?:$/.test(protocol) || /^[\d.]+$/.test(rest) !== /^(\d+\.){3}\d+$/.test(rest))
      return undefined;
    const origin = `${protocol}//${hostname}:${port || /^[^/]*:(\d+)/.exec(rest)?.[1] || usualPort}/`;
    return pageAt(origin, searchParams.get("salle") ?? undefined);
  } catch {
    return undefined;
  }
}
