// What gets this browser back into the rooms that it has made or joined.
import { isRecord, Store } from "web/storage";

export interface Ticket {
  room: string;
  /** Of the last tab to join; empty until one has. */
  token: string;
  /** Empty for a room that someone else made. */
  ownerKey: string;
}

const mostTickets = 12;

function isTicket(data: unknown): data is Ticket {
  return isRecord(data) && [data.room, data.token, data.ownerKey].every((field) => typeof field === "string");
}

const tickets = new Store<Ticket[]>({
  key: "recre.gouter.tickets",
  format: 1,
  initial: [],
  read: (data) => (Array.isArray(data) ? data.filter(isTicket) : undefined),
});

export function ticketFor(room: string): Ticket {
  return tickets.value.find((ticket) => ticket.room === room) ?? { room, token: "", ownerKey: "" };
}

/** Those where this browser has not given up its seat, the latest first. */
export function seatedRooms(): string[] {
  return tickets.value.filter(({ token }) => token).map(({ room }) => room);
}

export function keepTicket(ticket: Ticket): void {
  tickets.update((kept) =>
    [ticket, ...kept.filter(({ room }) => room !== ticket.room)].slice(0, mostTickets),
  );
}

export function keepOwnerKey(room: string, ownerKey: string): void {
  keepTicket({ room, token: "", ownerKey });
}
