// Drives the sound workshop, for its tests and its benchmark.
import { expect, type Locator, type Page } from "@playwright/test";

export class SoundWorkshop {
  constructor(readonly page: Page) {}

  async open(subject: string, origin = ""): Promise<void> {
    await this.page.goto(`${origin && `${origin}/`}gardiens/son.html#${subject}`);
    await this.settle();
  }

  async settle(): Promise<void> {
    await this.page.locator('.subject[aria-busy="false"]').waitFor();
  }

  /** By the end of its keys: "couches.0.volume". */
  control(keys: string): Locator {
    return this.page.locator(`.control[data-keys$="${keys}"]`).first();
  }

  async type(keys: string, value: number): Promise<void> {
    const box = this.control(keys).getByRole("textbox");
    await box.fill(String(value));
    await box.press("Enter");
    await expect(this.control(keys)).toHaveAttribute("data-changed", "true");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The first that is shown, once it is up to date. */
  async figure(measure: string): Promise<number> {
    await this.settle();
    const text = await this.page.locator(`.subject [data-measure="${measure}"] strong`).first().innerText();
    return Number.parseFloat(text.replace("−", "-").replace(",", ".").replace(/\s/g, ""));
  }
}
