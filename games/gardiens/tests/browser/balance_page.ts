// Drives equilibrage.html, for its tests and its benchmark.
import type { Page } from "@playwright/test";

export class BalancePage {
  constructor(readonly page: Page) {}

  get verdict() {
    return this.page.locator("[data-measure=verdict]");
  }

  async open(origin: string, level: string): Promise<void> {
    await this.page.goto(`${origin}/gardiens/equilibrage.html?niveau=${level}`);
    await this.settle();
  }

  /** Until the chosen level's figures are those of the last edit. */
  async settle(): Promise<void> {
    await this.page.locator(".level-heading[aria-busy=false]").waitFor();
  }

  async chooseTopic(topic: string): Promise<void> {
    await this.page.locator(".topic select").selectOption(topic);
  }

  /** `keys` is such as "vagues.1.0.nombre". */
  async type(keys: string, value: number): Promise<void> {
    const box = this.page.locator(`[data-keys="${keys}"] .number-box`);
    await box.fill(String(value));
    await box.press("Enter");
    await this.settle();
  }
}
