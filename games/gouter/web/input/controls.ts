// Joins the devices into one input for each player of this screen, and sends it as soon as it changes.

import { computed, effect, signal } from "@preact/signals";
import { Gamepads, type Pad, type PadButton } from "games/gouter/web/input/gamepads";
import { angleOf, type Intent, tiltOf } from "games/gouter/web/input/intent";
import { Keyboard } from "games/gouter/web/input/keyboard";
import { steerMenus } from "games/gouter/web/input/menu_focus";
import { PadSeats } from "games/gouter/web/input/pad_seats";
import { Thumbs } from "games/gouter/web/input/thumbs";
import { actions } from "games/gouter/web/module/types";
import type { Connection } from "games/gouter/web/party/connection";
import { isPlayed, ownMembers } from "games/gouter/web/party/members";
import type { Scene } from "games/gouter/web/scene/scene";
import { isTouch } from "web/device";
import { topDialog } from "web/keys";

export type RoomDialog = "menu" | "character" | "settings" | "invitation" | "options" | "help";

export class Controls {
  readonly dialog = signal<RoomDialog | undefined>(undefined);
  readonly thumbs = new Thumbs(() => this.#send());
  readonly padSeats = signal<PadSeats | undefined>(undefined);
  readonly #isPadInUse = signal(false);
  /** The one that the first player used last. */
  readonly device = computed(() => {
    if (this.#isPadInUse.value) return "pad";
    return isTouch.value ? "touch" : "keys";
  });

  readonly #keyboard: Keyboard;
  readonly #gamepads = new Gamepads();
  #pads: Pad[] = [];
  #hasFocus = true;
  /** By local player: where they aim when nothing says otherwise. */
  readonly #facesLeft: boolean[] = [];

  constructor(
    readonly scene: Scene,
    readonly characterIds: string[],
  ) {
    this.#keyboard = new Keyboard(
      scene.gl.element,
      () => this.#isPlaying(),
      () => this.#send(),
    );
    const setFocus = (hasFocus: boolean) => {
      this.#hasFocus = hasFocus;
      this.#release();
    };
    addEventListener("blur", () => setFocus(false));
    addEventListener("focus", () => setFocus(true));
    document.addEventListener("visibilitychange", () => this.#release());
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => {
        this.#hasFocus = true;
        this.#isPadInUse.value = false;
      });
    }
    addEventListener("keydown", (event) => this.#onShortcut(event));
    effect(() => {
      document.documentElement.dataset.device = this.device.value;
    });
  }

  get #connection(): Connection | undefined {
    return this.padSeats.peek()?.connection;
  }

  /** The room to play in, if any. */
  playIn(connection: Connection | undefined): void {
    this.dialog.value = undefined;
    this.padSeats.value = connection && new PadSeats(connection, this.characterIds);
  }

  /** Once a frame: gamepads have no events, and the aim follows a character that runs under a still mouse. */
  tick(): void {
    const pads = this.#gamepads.poll();
    const seats = this.padSeats.peek();
    const isPlaying = this.#isPlaying();
    this.#pads = seats && isPlaying ? seats.update(pads) : pads;
    // Another player's gamepad must not take the first one's touch buttons away.
    if (
      pads.some(({ index, pressed }) => pressed.length > 0 && (!isPlaying || seats?.localOf(index) === 0))
    ) {
      this.#isPadInUse.value = true;
      this.#keyboard.forgetMouse();
    }
    for (const { index, pressed } of this.#pads) {
      const local = seats?.localOf(index) ?? 0;
      for (const button of pressed) {
        if (isPlaying) this.#onPadButton(button, local);
        else steerMenus(button === "start" && topDialog() ? "b" : button);
      }
    }
    this.#send();
  }

  /** For the players of this screen that are `included`, all at once. */
  toggleReady(included: (local: number) => boolean = () => true): void {
    const room = this.#connection?.room.peek();
    if (room?.phase !== "warm-up") return;
    const players = ownMembers(room).filter(({ local }) => included(local));
    const ready = players.some(({ isReady, seat }) => seat !== null && !isReady);
    for (const { local } of players) this.#connection?.command({ do: "ready", ready, local });
  }

  #isPlaying(): boolean {
    const room = this.#connection?.room.peek();
    return room !== undefined && isPlayed(room) && this.#connection?.state.peek() === "open" && !topDialog();
  }

  #release(): void {
    this.#keyboard.release();
    this.thumbs.release();
    this.#send();
  }

  #send(): void {
    const connection = this.#connection;
    const room = connection?.room.peek();
    if (!connection || !room) return;
    const isHeard = this.#isPlaying() && this.#hasFocus && !document.hidden;
    for (const { local, seat } of ownMembers(room)) {
      const intents = isHeard ? this.#intentsOf(local, seat) : [];
      const held = actions.filter((action) => intents.some((intent) => intent.held.includes(action)));
      const pointed = intents.map(({ aim }) => aim).find((aim) => aim !== undefined) ?? angleOf(tiltOf(held));
      const across = Math.cos(pointed ?? Math.PI / 2);
      if (Math.abs(across) > 0.1) this.#facesLeft[local] = across < 0;
      connection.press(local, held, pointed ?? (this.#facesLeft[local] ? Math.PI : 0));
    }
  }

  #intentsOf(local: number, seat: number | null): Intent[] {
    const pads = this.#pads.filter(({ index }) => this.padSeats.peek()?.localOf(index) === local);
    const intents = pads.map(({ intent }) => intent);
    if (local > 0) return intents;
    return [...intents, this.thumbs.intent(), this.#keyboard.intent(this.scene.centreOf(seat))];
  }

  #onPadButton(button: PadButton, local: number): void {
    const room = this.#connection?.room.peek();
    const isWarmUp = room?.phase === "warm-up";
    // A player whose gamepad is gone must not keep the table waiting.
    const isSpokenFor = (other: number) =>
      other === local || (other > 0 && !this.padSeats.peek()?.hasGamepad(other));
    if (button === "start" && isWarmUp) this.toggleReady(isSpokenFor);
    else if (button === "start" || button === "select") this.dialog.value = "menu";
    else if (isWarmUp && (button === "lb" || button === "rb")) {
      const ids = this.characterIds;
      const current = ids.indexOf(ownMembers(room).find((own) => own.local === local)?.character ?? "");
      const character = ids.at((current + (button === "rb" ? 1 : -1)) % ids.length) ?? "";
      this.#connection?.command({ do: "character", character, local });
    }
  }

  #onShortcut(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.repeat || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    if (!this.#connection?.room.peek() || topDialog()) return;
    if (key === "Enter" && target === document.body) this.toggleReady();
    if (key === "Escape") {
      event.preventDefault(); // Or it would close the menu that it opens.
      this.dialog.value = "menu";
    }
  }
}
