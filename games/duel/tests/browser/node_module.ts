// The module in Node, with no page around it.

import { readFileSync } from "node:fs";
import { stacked } from "games/duel/tests/browser/stacked_decks";
import { Duel } from "games/duel/web/module/duel";
import type { Cell, Command, Round, Table } from "games/duel/web/module/types";
import { startBuiltModule } from "web/build/built_module";

export async function newModule(): Promise<Duel> {
  return new Duel(await startBuiltModule("duel"));
}

/** With the real data, or with decks stacked to deal `hand`. */
export function loadContent(duel: Duel, hand?: string[]) {
  for (const path of duel.call("contentFiles", {}))
    duel.putFile(path, hand ? stacked(path, hand) : readFileSync(`games/duel/data/${path}`));
  return duel.call("loadContent", {});
}

function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error("The table lacks what the test needs");
  return value;
}

/** Two people, one sorcerer each, on the smallest board. */
export class Bout {
  constructor(readonly duel: Duel) {}

  static async begin(hand: string[]): Promise<Bout> {
    const duel = await newModule();
    const { errors } = loadContent(duel, hand);
    if (errors.length > 0) throw new Error(JSON.stringify(errors));
    duel.call("begin", { teamSize: 1, boardSize: 6, isDrafted: false, seed: 1, bot: null });
    duel.call("liftCurtain", {});
    return new Bout(duel);
  }

  get table(): Table {
    return present(this.duel.call("table", {}));
  }

  get round(): Round {
    return present(this.table.round);
  }

  get command(): Command {
    return present(this.table.command);
  }

  get points(): number {
    return this.round.camps[this.round.active].points;
  }

  cellOf(piece: number): Cell {
    return present(this.round.pieces.find(({ id }) => id === piece)).at;
  }

  take(card: string) {
    return this.duel.call("take", {
      kind: "card",
      slot: this.command.hand.findIndex((held) => held.card === card),
    });
  }

  /** And skips the show. */
  choose(cell: Cell) {
    const refusal = this.duel.call("choose", { cell });
    this.duel.call("skip", {});
    return refusal;
  }

  read(cell: Cell) {
    return present(this.duel.call("pointAt", { cell, isCursor: false }));
  }

  layTrap(card: string, cell: Cell): void {
    this.take(card);
    this.choose(cell);
    this.duel.call("setThreshold", { threshold: 2 });
    this.duel.call("skip", {});
  }

  pass(): void {
    this.duel.call("endTurn", {});
    this.duel.call("skip", {});
    this.duel.call("liftCurtain", {});
  }
}
