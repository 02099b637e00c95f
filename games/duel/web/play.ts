// What a player does in a match. The module decides everything: this passes it on, and keeps what to show.
import { batch, signal } from "@preact/signals";
import type { Duel } from "games/duel/web/module/duel";
import { isSameCell, pieceAt } from "games/duel/web/module/table";
import type { Cell, Entry, Pixel, Reading, Refusal, Table, Tool } from "games/duel/web/module/types";
import type { GameSound, InterfaceEffect } from "games/duel/web/sound/game_sound";
import { isTouch } from "web/device";

const complaintSeconds = 2.5;

export class Play {
  /** Null at the title. */
  readonly table = signal<Table | null>(null);
  readonly log = signal<Entry[]>([]);
  /** Of the cell that is pointed at. */
  readonly reading = signal<Reading | null>(null);
  /** The last refusal, for a moment. */
  readonly complaint = signal<{ refusal: Refusal } | null>(null);
  /** The slot of the card that lies on its face. */
  readonly turnedCard = signal<number | null>(null);
  /** The sorcerer whose page of the grimoire is open. */
  readonly studied = signal<string | null>(null);
  #pointer: { cell: Cell | null; isCursor: boolean } = { cell: null, isCursor: false };
  #complaintLeft = 0;
  /** The camera has come closer for the aim, and goes back after it. */
  #isClose = false;

  constructor(
    readonly duel: Duel,
    readonly sound: GameSound,
  ) {}

  /** Reads the module again. */
  refresh(): void {
    const before = this.table.peek();
    const table = this.duel.call("table", {});
    const isRoundShown = Boolean(table?.round);
    if (!isRoundShown) this.#pointer = { cell: null, isCursor: false };
    if (this.#isClose && !table?.command?.tool) {
      this.#isClose = false;
      this.duel.call("backAway", {});
    }
    batch(() => {
      this.table.value = table;
      // What was refused in one turn may be allowed in the next.
      if (
        table?.round?.active !== before?.round?.active ||
        (table?.phase === "play" && before?.phase !== "play")
      )
        this.complaint.value = null;
      if (!before || table?.logLength !== before.logLength || table.viewer !== before.viewer)
        this.log.value = isRoundShown ? this.duel.call("log", {}) : [];
      if (table?.command?.piece !== before?.command?.piece) this.turnedCard.value = null;
      this.reading.value = isRoundShown ? this.duel.call("pointAt", this.#pointer) : null;
    });
  }

  tick(seconds: number): void {
    this.#complaintLeft -= seconds;
    if (this.#complaintLeft > 0 || !this.complaint.peek()) return;
    this.complaint.value = null;
    this.duel.call("hideReach", {});
  }

  recruit(sorcerer: string): void {
    this.#settle(this.duel.call("recruit", { sorcerer }), "draft-pick");
  }

  liftCurtain(): void {
    this.#settle(this.duel.call("liftCurtain", {}), "your-turn");
  }

  nextRound(): void {
    this.#settle(this.duel.call("nextRound", {}));
  }

  activate(piece: number): void {
    this.#settle(this.duel.call("activate", { piece }), "select");
  }

  activateNext(): void {
    this.#settle(this.duel.call("activateNext", {}), "select");
  }

  take(tool: Tool): void {
    // Or a finger's next tap could count as its second.
    if (isTouch.peek() && !this.#pointer.isCursor) this.pointAt(null);
    this.#settle(this.duel.call("take", tool), tool.kind === "card" ? "card-pick" : "select");
  }

  turnOver(slot: number): void {
    this.turnedCard.value = this.turnedCard.peek() === slot ? null : slot;
    this.sound.play("card-hover");
  }

  pointAt(cell: Cell | null, isCursor = false): void {
    if (!this.table.peek()?.round) return;
    if (isSameCell(cell, this.#pointer.cell) && isCursor === this.#pointer.isCursor) return;
    this.#pointer = { cell, isCursor };
    this.reading.value = this.duel.call("pointAt", this.#pointer);
  }

  /** The first move puts the cursor on the active piece. */
  moveCursor(towards: Pixel): void {
    this.pointAt(this.duel.call("neighbour", { cell: this.#pointer.cell, towards }), true);
  }

  /**
   * While the show plays, the board is not yet as the rules have it: a click only hurries it.
   * With empty hands it spends nothing: a free cell offers the walk, and a foe opens the grimoire.
   */
  choose(cell: Cell): void {
    const table = this.table.peek();
    const piece = pieceAt(table?.round, cell);
    const isEmptyHanded = !table?.command?.tool;
    if (table?.phase === "watch") this.hurry();
    else if (isEmptyHanded && !piece) this.#settle(this.duel.call("take", { kind: "walk" }), "select");
    else if (isEmptyHanded && piece?.isSorcerer && piece.side !== table?.viewer) this.study(piece.figure);
    else this.#settle(this.duel.call("choose", { cell }), "select");
  }

  study(sorcerer: string): void {
    this.studied.value = sorcerer;
    this.sound.play("card-pick");
  }

  /** For a finger that aims at this cell. */
  closeIn(cell: Cell): void {
    if (this.table.peek()?.command?.tool) this.#isClose ||= this.duel.call("closeIn", { cell });
  }

  setThreshold(threshold: number): void {
    this.#settle(this.duel.call("setThreshold", { threshold }), "select");
  }

  stepBack(): void {
    if (this.turnedCard.peek() !== null) this.turnedCard.value = null;
    else if (this.duel.call("stepBack", {})) this.#settle(null, "undo");
    else this.pointAt(null);
  }

  putDown(): void {
    if (this.table.peek()?.command?.tool) this.#settle(this.duel.call("putDown", {}), "undo");
  }

  endTurn(): void {
    this.pointAt(null);
    this.#settle(this.duel.call("endTurn", {}), "end-turn");
  }

  takeBack(): void {
    this.#settle(this.duel.call("takeBack", {}), "undo");
  }

  hurry(): void {
    this.duel.call("hurry", {});
  }

  skip(): void {
    this.#settle(this.duel.call("skip", {}));
  }

  #settle(refusal: Refusal | null, sound?: InterfaceEffect): void {
    this.complaint.value = refusal ? { refusal } : null;
    this.#complaintLeft = complaintSeconds;
    if (refusal) {
      this.sound.play("refuse");
      return;
    }
    this.duel.call("hideReach", {});
    if (sound) this.sound.play(sound);
    this.turnedCard.value = null;
    this.refresh();
  }
}
