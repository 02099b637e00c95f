// One visit to a room: carries bytes between the socket and the module, and dials again when the line drops.
import { signal } from "@preact/signals";
import type { Gouter } from "games/gouter/web/module/gouter";
import type { Action, Command, Greeting, Room } from "games/gouter/web/module/types";
import { withDistinctNames, withNamesakes } from "games/gouter/web/party/members";

const retryMilliseconds = [300, 1000, 2000, 3000];
/** A Wi-Fi that has gone closes no socket. */
const longestSilenceSeconds = 6;

export class Connection {
  readonly state = signal<"joining" | "open" | "retrying" | "ended">("joining");
  /** The last that the host told. It stays while the line is down. */
  readonly room = signal<Room | undefined>(undefined);
  /** Why the host sent us away, as a code. */
  readonly farewell = signal("");

  #socket: WebSocket | undefined;
  #revision = 0;
  /** By local player: what the module has been told since the room last changed. */
  #pressed: string[] = [];
  #failures = 0;
  #silentSeconds = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly gouter: Gouter,
    readonly address: URL,
    readonly greeting: () => Greeting,
  ) {
    this.#dial();
  }

  command(command: Command): void {
    if (this.state.peek() !== "open") return;
    this.gouter.call("command", command);
    this.#flush();
  }

  press(local: number, held: Action[], aim: number): void {
    if (this.state.peek() !== "open" || this.#pressed[local] === `${held} ${aim}`) return;
    this.#pressed[local] = `${held} ${aim}`;
    this.gouter.call("press", { local, held, aim });
    this.#flush();
  }

  /** Silence is counted in frames, so that a page that was busy or hidden does not take it for the host's. */
  tick(seconds: number): void {
    if (!this.#socket) return;
    this.#silentSeconds += Math.min(seconds, 0.25);
    if (this.#silentSeconds > longestSilenceSeconds) this.#redial();
  }

  /** The host keeps the seats for a while, unless they are given up. */
  end({ givesUpSeats }: { givesUpSeats: boolean }): void {
    const locals = givesUpSeats ? (this.room.peek()?.own.length ?? 0) : 0;
    for (let local = locals - 1; local >= 0; local--) this.command({ do: "leave", local });
    this.#hangUp();
    this.state.value = "ended";
    this.gouter.call("leave", {});
  }

  #dial(): void {
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    this.#silentSeconds = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#revision = 0;
      this.gouter.call("greet", this.greeting());
      this.#flush();
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#redial();
  }

  #receive(message: ArrayBuffer | string): void {
    this.#silentSeconds = 0;
    const bytes = typeof message === "string" ? new TextEncoder().encode(message) : new Uint8Array(message);
    const { revision, farewell, outbox } = this.gouter.call("receive", {}, bytes);
    if (farewell) {
      this.farewell.value = farewell;
      this.end({ givesUpSeats: false });
      return;
    }
    this.#send(this.gouter.messages(outbox));
    if (revision === this.#revision) return;
    this.#pressed = [];
    this.#revision = revision;
    this.#failures = 0;
    this.state.value = "open";
    this.room.value = withNamesakes(withDistinctNames(this.gouter.call("room", {})), this.room.peek());
  }

  #flush(): void {
    this.#send(this.gouter.takeOutbox());
  }

  #send(messages: Uint8Array[]): void {
    for (const message of messages) {
      if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
    }
  }

  #redial(): void {
    this.#hangUp();
    this.state.value = "retrying";
    this.#retry = setTimeout(
      () => this.#dial(),
      retryMilliseconds[this.#failures++] ?? retryMilliseconds.at(-1),
    );
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
