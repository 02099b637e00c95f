// Drives revoir.html. It shares the game page's clock and its ways of asking the module.
import type { Locator } from "@playwright/test";
import { GamePage, takeClock } from "games/gardiens/tests/browser/game_page";
import { watchAddress } from "games/gardiens/web/store/carried_recording";

export class ReplayPage extends GamePage {
  get timeline(): Locator {
    return this.page.getByRole("slider");
  }

  /** `address` is relative to gardiens/. */
  async visit(address: string, origin = ""): Promise<void> {
    await this.page.addInitScript(takeClock);
    await this.page.goto(`${origin}/gardiens/${address}`);
  }

  async watch(recording: string, origin = ""): Promise<void> {
    await this.visit(watchAddress(recording), origin);
    await this.timeline.waitFor();
  }

  async step(): Promise<number> {
    return (await this.call("replayPosition", {})).step;
  }
}
