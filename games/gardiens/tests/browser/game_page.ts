// Drives jeu.html. Every action is a real click, tap or key; only the clock is ours.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Driven } from "games/gardiens/web/game/state/clock";
import type { Calls } from "games/gardiens/web/module/gardiens";
import type { Decision, Point, Status } from "games/gardiens/web/module/types";

declare global {
  var driven: Driven;
}

/** To be run in the page before its own script. */
export function takeClock(): void {
  globalThis.gardiensClock = (page) => {
    globalThis.driven = page;
  };
}

export type Hand = "mouse" | "finger" | "keyboard";

/** No wave of a built-in level lasts this long. */
const longestWaveSeconds = 600;

export class GamePage {
  constructor(
    readonly page: Page,
    readonly hand: Hand = "mouse",
  ) {}

  /** Stops at the start card. */
  async open(query: string, origin = ""): Promise<void> {
    await this.page.addInitScript(takeClock);
    await this.page.goto(`${origin}/gardiens/jeu.html?${query}`);
    await expect(this.page.locator("dialog.start-card")).toBeVisible();
  }

  /** Goes past the start card, and past the cards of the first guardians. */
  async start(query: string): Promise<void> {
    await this.open(query);
    await this.press(this.button(/^(Jouer|Reprendre)/));
    await this.closeCards();
  }

  /** Serves `level` as a built-in level. */
  async serveLevel(level: object, id = "test"): Promise<void> {
    await this.page.route(`**/data/levels/${id}.json`, (route) => route.fulfill({ json: level }));
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name });
  }

  get gold(): Locator {
    return this.page.locator(".gold-counter .figure");
  }

  pedestal(id: number): Locator {
    return this.page.locator(`#pedestal-${id}`);
  }

  choice(key: string): Locator {
    return this.page.locator(`[data-choice="${key}"]`);
  }

  call<Name extends keyof Calls>(name: Name, args: Calls[Name][0]): Promise<Calls[Name][1]> {
    const call = { name, args } as { name: keyof Calls; args: Calls[keyof Calls][0] };
    return this.page.evaluate((sent) => driven.gardiens.call(sent.name, sent.args), call);
  }

  status(): Promise<Status> {
    return this.call("status", {});
  }

  /** In CSS pixels. */
  async toScreen(at: Point, height = 0): Promise<Point> {
    const { x, y } = (await this.call("toScreen", { ...at, height })) ?? { x: 0, y: 0 };
    const ratio = await this.page.evaluate(() => (document.querySelector("canvas")?.width ?? 0) / innerWidth);
    return { x: x / ratio, y: y / ratio };
  }

  /** Does what changes the style, the quality or the camera, and waits for the new picture. */
  async restage(change: () => Promise<void>): Promise<void> {
    const curtain = this.page.locator("#curtain");
    await curtain.evaluate((element) => element.removeAttribute("data-state"));
    await change();
    await expect(curtain).toHaveAttribute("data-state", /lifting|away/);
  }

  /** Lets time go by in frames of `1 / rate` s, and draws only the last. */
  async advance(seconds: number, rate = 60): Promise<void> {
    await this.page.evaluate(
      ({ frames, frameSeconds }) => {
        for (let left = frames; left > 0; left--) driven.tick(frameSeconds, left === 1);
      },
      { frames: Math.round(seconds * rate), frameSeconds: 1 / rate },
    );
  }

  /** Until the wave ends or something stops the game. */
  async fight(): Promise<void> {
    await this.page.evaluate((seconds) => {
      const steps = () => driven.gardiens.call("outcome", {}).steps;
      for (let left = seconds * 10, before = -1; left > 0 && steps() !== before; left--) {
        before = steps();
        driven.tick(0.1, false);
      }
    }, longestWaveSeconds);
  }

  /** Plays the wave under way to its end, closing the cards that interrupt it. */
  async finishWave(): Promise<void> {
    do await this.fight();
    while (await this.closeCards());
    expect((await this.status()).phase).not.toBe("fighting");
    await this.advance(2);
    await this.closeCards();
  }

  /** Whether there were any. */
  async closeCards(): Promise<boolean> {
    const card = this.page.locator(".character-card");
    let closed = false;
    for (; await card.isVisible(); closed = true)
      await this.press(card.getByRole("button", { name: "Compris" }));
    return closed;
  }

  async awaitEndCard(): Promise<Locator> {
    const card = this.page.locator("dialog.end-card");
    await expect(card).toBeVisible();
    return card;
  }

  /** By keyboard, the target must already have the focus. */
  async press(target: Locator): Promise<void> {
    if (this.hand === "mouse") return target.click();
    if (this.hand === "finger") return target.tap();
    await expect(target).toBeFocused();
    await this.page.keyboard.press("Enter");
  }

  async choose(pedestal: number, key: string): Promise<void> {
    if (this.hand === "keyboard") await this.#focus(this.pedestal(pedestal), "Tab");
    await this.press(this.pedestal(pedestal));
    await expect(this.choice(key)).toBeVisible();
    if (this.hand === "keyboard") await this.#focus(this.choice(key), "ArrowDown");
    if (this.hand === "finger") await this.press(this.choice(key));
    await this.press(this.choice(key));
    await expect(this.choice(key)).toBeHidden();
  }

  async launch(): Promise<void> {
    if (this.hand === "keyboard") await this.page.keyboard.press("Space");
    else await this.press(this.button("Lancer la vague"));
  }

  /** Makes a simulated player's purchases and launches its waves. It uses no power. */
  async reenact(decisions: Decision[]): Promise<void> {
    for (const decision of decisions) {
      if (decision[0] === "construire") await this.choose(decision[1], decision[2]);
      if (decision[0] === "ameliorer") await this.choose(decision[1], "upgrade");
      if (decision[0] !== "lancerVague") continue;
      await this.launch();
      await this.finishWave();
    }
  }

  async #focus(target: Locator, key: string): Promise<void> {
    const mostPresses = 60;
    for (let presses = 0; presses < mostPresses; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`${key} never reaches ${target}`);
  }
}
