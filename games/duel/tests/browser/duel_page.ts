// Drives /duel/. Every action is a real click, tap or key; only the clock is ours.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Driven } from "games/duel/web/clock";
import type { Cell, Command, Piece, Pixel, Side, Table } from "games/duel/web/module/types";
import type { Settings } from "games/duel/web/store/settings";

declare global {
  var duelPage: Driven;
}

/** To be run in the page before its own script. */
export function takeClock(): void {
  globalThis.duelClock = (page) => {
    globalThis.duelPage = page;
  };
}

/** Runs in the page: lets the show and the computer go on until a person is needed. It draws nothing. */
async function waitForPerson(): Promise<void> {
  const { app, tick } = duelPage;
  for (let step = 0; step < 5000; step++) {
    tick(0.25, false);
    const table = app.play.table.value;
    if (table?.phase !== "watch" && !table?.isComputerToDecide) return;
    await app.computer.ready;
  }
  throw new Error("The page never asks for a person");
}

export class DuelPage {
  constructor(
    readonly page: Page,
    readonly hand: "mouse" | "finger" = "mouse",
  ) {}

  /** Stops at the title. With reduced motion, the camera is at once where it goes. */
  async open(settings: Partial<Settings> = {}, seed = 1): Promise<this> {
    await this.page.emulateMedia({ reducedMotion: "reduce" });
    await this.page.addInitScript(takeClock);
    await this.page.addInitScript((data) => {
      try {
        localStorage["recre.duel.settings"] ??= JSON.stringify({ format: 1, data });
      } catch {
        // The test has refused storage.
      }
    }, settings);
    await this.page.goto(`duel/?graine=${seed}`);
    await this.started();
    return this;
  }

  async started(): Promise<void> {
    await this.page.waitForFunction(() => "duelPage" in globalThis);
  }

  async quickStart(): Promise<void> {
    await this.press(/^(Nouveau duel|New duel)$/);
    await this.press(/^(Départ rapide|Quick start)$/);
    await this.settle();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  card(slot: number): Locator {
    return this.page.locator(`[data-slot="${slot}"] .slot-card`);
  }

  /** A button that is only `aria-disabled` is pressed too: it answers with its reason. */
  async press(what: string | RegExp | Locator): Promise<void> {
    const target = typeof what === "string" || what instanceof RegExp ? this.button(what) : what;
    await expect(target).toBeVisible();
    await (this.hand === "finger" ? target.tap({ force: true }) : target.click({ force: true }));
  }

  async pixelOf(cell: Cell): Promise<Pixel> {
    const pixel = await this.page.evaluate((cell) => duelPage.duel.call("pixelOf", { cell }), cell);
    if (!pixel) throw new Error(`The cell ${cell} is hidden`);
    return pixel;
  }

  /** One click, or one tap. */
  async touch(cell: Cell): Promise<void> {
    const pixel = await this.pixelOf(cell);
    await (this.hand === "finger" ? this.page.touchscreen.tap(...pixel) : this.page.mouse.click(...pixel));
  }

  async hover(cell: Cell): Promise<void> {
    await this.page.mouse.move(...(await this.pixelOf(cell)));
    await this.tick(0);
  }

  async tick(seconds: number, draw = false): Promise<void> {
    await this.page.evaluate(({ seconds, draw }) => duelPage.tick(seconds, draw), { seconds, draw });
  }

  /** The first frame that the canvas shows from now. */
  picture(): Promise<string> {
    return this.page.evaluate(() => {
      duelPage.tick(0, true);
      return duelPage.app.scene.gl.element.toDataURL();
    });
  }

  async settle(): Promise<void> {
    await this.page.evaluate(waitForPerson);
  }

  async table(): Promise<Table> {
    const table = await this.page.evaluate(() => duelPage.duel.call("table", {}));
    if (!table) throw new Error("No match has begun");
    return table;
  }

  async command(): Promise<Command> {
    const { command } = await this.table();
    if (!command) throw new Error("No piece is active");
    return command;
  }

  async pieces(side: Side): Promise<Piece[]> {
    return (await this.table()).round?.pieces.filter((piece) => piece.side === side) ?? [];
  }

  async active(): Promise<Piece> {
    const { round, command } = await this.table();
    const piece = round?.pieces.find(({ id }) => id === command?.piece);
    if (!piece) throw new Error("No piece is active");
    return piece;
  }

  /** The viewer's, as its gems show them. */
  points(): Promise<number> {
    return this.page.locator(".gem:not(.spent)").count();
  }

  async firstOffered(): Promise<Cell> {
    const [cell] = (await this.command()).offered;
    if (!cell) throw new Error("No cell is offered");
    return cell;
  }

  hash(): Promise<string> {
    return this.page.evaluate(() => duelPage.duel.call("hash", {}));
  }
}
