// Drives /gouter/. Every action is a real click, tap or key; only the clock is ours, and it draws when asked.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Driven } from "games/gouter/web/clock";
import type { Action, Command, Member, Room } from "games/gouter/web/module/types";

declare global {
  var party: Driven;
  /** What the page last gave the module to send. */
  var sent: { presses: { held: Action[]; aim: number }[]; commands: Command[] };
  /** Laid over what the host says of the room. */
  var pretence: { room: Partial<Room>; revisions: number };
}

/** To be run in the page before its own script. */
function takeClockAndListen(): void {
  globalThis.sent = { presses: [], commands: [] };
  globalThis.pretence = { room: {}, revisions: 0 };
  globalThis.gouterClock = (page) => {
    globalThis.party = page;
    setInterval(() => page.tick(0.05, false), 50);
    const call = page.gouter.call.bind(page.gouter);
    Object.assign(page.gouter, {
      call(name: string, args: never, bytes?: Uint8Array) {
        const answer = call(name as "receive", args, bytes);
        if (name === "press") sent.presses[(args as { local: number }).local] = args;
        if (name === "command") sent.commands.push(args);
        if (name === "room") return { ...answer, ...pretence.room };
        const isTold = name === "receive" && answer.revision > 0;
        return isTold ? { ...answer, revision: answer.revision + pretence.revisions } : answer;
      },
    });
  };
}

export class PartyPage {
  constructor(
    readonly page: Page,
    readonly hand: "mouse" | "finger" = "mouse",
  ) {}

  /** Rendering the sounds takes more time than most tests do, so they go without unless they ask. */
  async open(address = "gouter/", { hasSound = false } = {}): Promise<this> {
    if (!hasSound) await this.page.addInitScript("Worker = class extends EventTarget { postMessage() {} }");
    await this.page.addInitScript(takeClockAndListen);
    await this.page.goto(address);
    return this;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name }).last();
  }

  press(name: string | RegExp): Promise<void> {
    return this.hand === "finger" ? this.button(name).tap() : this.button(name).click();
  }

  /** From the title screen, by the button of that name. */
  async enter(nickname: string, way: string | RegExp = "Jouer contre des robots"): Promise<void> {
    await this.page.getByRole("textbox").fill(nickname);
    await this.press(way);
    await this.expectPhase("warm-up");
  }

  async expectPhase(phase: Room["phase"]): Promise<void> {
    await expect(this.page.locator(`[data-phase=${phase}], .results.${phase}`)).toBeVisible({
      timeout: 30_000,
    });
  }

  room(): Promise<Room> {
    return this.page.evaluate(() => party.gouter.call("room", {}));
  }

  async own(): Promise<Member[]> {
    const { own, members } = await this.room();
    return members.filter(({ id }) => own.includes(id));
  }

  /** For the screens that only a long match would reach. */
  async pretend(room: Partial<Room>): Promise<void> {
    await this.page.evaluate((told) => {
      globalThis.pretence = { room: told, revisions: pretence.revisions + 1000 };
    }, room);
  }

  async expectHeld(held: Action[], local = 0): Promise<void> {
    await expect.poll(() => this.page.evaluate((index) => sent.presses[index]?.held, local)).toEqual(held);
  }

  /** Clockwise from the right. */
  aimDegrees(local = 0): Promise<number> {
    return this.page.evaluate(
      (index) => Math.round(((sent.presses[index]?.aim ?? 0) * 180) / Math.PI),
      local,
    );
  }

  /** How many colours a frame has: a blank canvas has one. */
  colorsDrawn(): Promise<number> {
    return this.page.evaluate(() => {
      party.tick(0, true);
      const copy = Object.assign(document.createElement("canvas"), { width: 64, height: 36 }).getContext(
        "2d",
      );
      copy?.drawImage(document.querySelector("#cake") as HTMLCanvasElement, 0, 0, 64, 36);
      return new Set(new Uint32Array(copy?.getImageData(0, 0, 64, 36).data.buffer ?? new ArrayBuffer(0)))
        .size;
    });
  }
}

export const smallScreen = {
  viewport: { width: 800, height: 450 },
  contextOptions: { reducedMotion: "reduce" },
} as const;
