// All that lives as long as the page, and what the menus can do with it.

import { computed, effect, signal, untracked } from "@preact/signals";
import { actionOf } from "games/gouter/web/input/bindings";
import { Controls } from "games/gouter/web/input/controls";
import type { Gouter } from "games/gouter/web/module/gouter";
import type { Command, Content } from "games/gouter/web/module/types";
import { Connection } from "games/gouter/web/party/connection";
import { Host, socketAddress } from "games/gouter/web/party/host";
import { isUnderWay } from "games/gouter/web/party/members";
import { goTo, isTrial, route } from "games/gouter/web/party/route";
import { Scene } from "games/gouter/web/scene/scene";
import { GameSound } from "games/gouter/web/sound/game_sound";
import { options } from "games/gouter/web/store/options";
import { keepTicket, ticketFor } from "games/gouter/web/store/tickets";
import { listenToMuteKey } from "web/options/sound_controls";
import { randomKey } from "web/random";
import { askBeforeGoingHomeIf } from "web/ui/home_link";
import { provided } from "web/ui/provided";

export class App {
  readonly host = new Host();
  readonly scene: Scene;
  readonly controls: Controls;
  readonly sound: GameSound;
  /** There while the route is a room that this tab has joined. */
  readonly connection = signal<Connection | undefined>(undefined);
  /** Sent once the next room has answered. */
  #firstCommands: Command[] = [];
  readonly #isHidden = signal(document.hidden);
  /** In a dialog, or in another tab. */
  readonly #isAway = computed(() => this.#isHidden.value || this.controls.dialog.value !== undefined);

  constructor(
    readonly gouter: Gouter,
    readonly content: Content,
    wasmBinary: Uint8Array,
    canvas: HTMLCanvasElement,
  ) {
    const characterIds = content.characters.map(({ id }) => id);
    this.scene = new Scene(gouter, canvas);
    this.controls = new Controls(this.scene, characterIds);
    this.sound = new GameSound(gouter, wasmBinary, () => this.controls.dialog.value === "menu");
    listenToMuteKey(({ code }) => actionOf(options.value.keys, code) !== undefined);
    document.addEventListener("visibilitychange", () => {
      this.#isHidden.value = document.hidden;
    });
    askBeforeGoingHomeIf(() => {
      const connection = this.connection.value;
      const room = connection?.state.value === "open" && connection.room.value;
      return room ? isUnderWay(room) : false;
    });

    const start = route.peek();
    // Or a table of first-time guests would be all beavers.
    if (start.screen === "room" && !options.value.character) {
      options.change({ character: characterIds[Math.floor(Math.random() * characterIds.length)] ?? "" });
    }
    if (isTrial && start.screen === "room" && !start.token)
      this.join(start.room, [
        { do: "settings", botLevel: options.value.botLevel },
        { do: "ready", ready: true },
      ]);
    effect(() => {
      const now = route.value;
      if (now.screen !== "room" || !now.token) return undefined;
      return untracked(() => this.#visit(now.room, now.token));
    });
  }

  /** The one that the player has picked. */
  get character(): string {
    const { characters } = this.content;
    return (characters.find(({ id }) => id === options.value.character) ?? characters[0])?.id ?? "";
  }

  pick(character: string): void {
    options.change({ character });
    this.sound.greet(character);
    this.command({ do: "character", character });
  }

  /** As a new player, unless `token` is that of an earlier one. */
  join(room: string, firstCommands: Command[] = [], token = randomKey()): void {
    this.#firstCommands = firstCommands;
    keepTicket({ ...ticketFor(room), token });
    goTo({ screen: "room", room, token });
  }

  leave(): void {
    const now = route.peek();
    this.connection.peek()?.end({ givesUpSeats: true });
    if (now.screen === "room" && ticketFor(now.room).token === now.token) {
      keepTicket({ ...ticketFor(now.room), token: "" });
    }
    if (isTrial) location.replace("editeur.html");
    else goTo({ screen: "title" });
  }

  command(command: Command): void {
    this.connection.peek()?.command(command);
  }

  tick(seconds: number, draw: boolean): void {
    const connection = this.connection.peek();
    this.controls.tick();
    this.scene.tick(seconds, draw);
    connection?.tick(seconds);
    this.sound.tick((connection?.state.peek() === "open" && connection.room.peek()) || null);
  }

  /** Returns what ends the visit. */
  #visit(room: string, token: string): () => void {
    const connection = new Connection(this.gouter, socketAddress(), () => ({
      room,
      token,
      name: options.value.nickname,
      character: this.character,
      ownerKey: ticketFor(room).ownerKey,
    }));
    const stopFollowing = effect(() => {
      const told = connection.room.value;
      if (!told) return;
      this.scene.showWallOf(told.map);
      // A round opens on the whole cake and its cherry, and closes in for its last second.
      this.gouter.call("showWholeCake", { isShown: told.phase === "countdown" && told.secondsLeft > 1 });
      for (const command of this.#firstCommands.splice(0)) connection.command(command);
    });
    // The host heeds it only from someone who plays alone.
    const stopHolding = effect(() => {
      const held = this.#isAway.value;
      if (connection.state.value === "open") connection.command({ do: "hold", held });
    });
    this.controls.playIn(connection);
    this.connection.value = connection;
    return () => {
      stopFollowing();
      stopHolding();
      connection.end({ givesUpSeats: false });
      this.controls.playIn(undefined);
      this.connection.value = undefined;
    };
  }
}

export const [AppContext, useApp] = provided<App>("App");
