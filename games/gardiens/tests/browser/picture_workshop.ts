// Drives the workshops of lights, textures and models, and looks for their work in the game.
import { expect, type Locator, type Page } from "@playwright/test";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { PNG } from "pngjs";

type ColorTest = (red: number, green: number, blue: number) => boolean;

export const isMagenta: ColorTest = (red, green, blue) => red > green + 70 && blue > green + 50;

export async function shareOf(picture: Locator, isWanted: ColorTest): Promise<number> {
  const { data } = PNG.sync.read(await picture.screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += Number(isWanted(data.readUInt8(at), data.readUInt8(at + 1), data.readUInt8(at + 2)));
  return (4 * count) / data.length;
}

export class PictureWorkshop {
  constructor(
    readonly page: Page,
    readonly origin: string,
  ) {}

  async open(address: string): Promise<void> {
    await this.page.goto(`${this.origin}/gardiens/${address}`);
    await this.settle();
    await this.expectEveryWord();
  }

  get scene(): Locator {
    return this.page.locator("#scene");
  }

  async expectEveryWord(): Promise<void> {
    expect(await this.page.locator(".workshop").textContent()).not.toContain("[");
  }

  async settle(): Promise<void> {
    await expect(this.page.locator('.measures[aria-busy="false"] .measure').first()).toBeAttached();
  }

  measure(id: string): Locator {
    return this.page.locator(`[data-measure="${id}"]`);
  }

  /** Once it is up to date. */
  async figure(id: string): Promise<number> {
    await this.settle();
    return Number.parseFloat((await this.measure(id).locator("strong").innerText()).replace(",", "."));
  }

  async choose(name: string, label: string): Promise<void> {
    await this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Runs `look` on the dialog that this button opens. */
  async review(name: string, look: (dialog: Locator) => Promise<void>): Promise<void> {
    await this.press(name);
    await look(this.page.getByRole("dialog", { name }));
    await this.page.keyboard.press("Escape");
  }

  /** Gives the game's picture, some seconds into the first wave of the first level. */
  async saveAndPlay(): Promise<Locator> {
    await this.press("Enregistrer dans le jeu");
    await expect(this.page.locator(".save-status")).toContainText("Enregistré");
    const game = new GamePage(this.page);
    await game.open("niveau=monde1-1", this.origin);
    await game.call("decide", { decision: ["lancerVague"] });
    await this.page.evaluate(() => {
      driven.gardiens.call("setSpeed", { speed: 1 });
      for (let quarter = 20; quarter > 0; quarter--) driven.gardiens.frame(0.25, quarter === 1);
      document.querySelector("dialog")?.remove();
    });
    return this.page.locator("#picture");
  }
}
