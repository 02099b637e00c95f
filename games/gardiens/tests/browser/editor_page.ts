// Drives editeur.html with real clicks, taps and keys.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Point } from "games/gardiens/web/module/types";
import { takeClock } from "./game_page";

export interface LevelDocument {
  id: string;
  chemin: Point[];
  socles: Point[];
  chateau: Point;
  etangs: (Point & { rayon: number })[];
  vagues: { nombre: number }[][];
  [other: string]: unknown;
}

export class EditorPage {
  constructor(readonly page: Page) {}

  /** A game entered from there stands still. */
  async open(site = "/", rest = ""): Promise<void> {
    await this.page.addInitScript(takeClock);
    await this.page.goto(`${site}gardiens/editeur.html${rest}`);
    await expect(this.plan).toBeVisible();
  }

  get plan(): Locator {
    return this.page.locator(".plan");
  }

  get problems(): Locator {
    return this.page.locator(".live-problems li");
  }

  /** Once it is that of the last edit. */
  get verdict(): Locator {
    return this.page.locator('.verdict-line[aria-busy="false"]');
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog").last();
  }

  button(name: string | RegExp): Locator {
    return this.page
      .locator("body:not(:has(dialog)), dialog")
      .last()
      .getByRole("button", { name, exact: true });
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async type(name: string, text: string): Promise<void> {
    const box = this.page.getByRole("textbox", { name, exact: true }).last();
    await box.fill(text);
    await box.blur();
  }

  /** The draft, as the browser keeps it. */
  level(): Promise<LevelDocument> {
    return this.page.evaluate(() => JSON.parse(localStorage["recre.gardiens.editor-draft"]).data.level);
  }

  /** From cells to CSS pixels. */
  pixel(x: number, y: number): Promise<[number, number]> {
    return this.plan.locator("> svg").evaluate(
      (plan: SVGSVGElement, at): [number, number] => {
        const pixel = new DOMPoint(at.x, at.y).matrixTransform(plan.getScreenCTM() ?? undefined);
        return [pixel.x, pixel.y];
      },
      { x, y },
    );
  }

  async click(x: number, y: number, button: "left" | "right" = "left"): Promise<void> {
    await this.page.mouse.click(...(await this.pixel(x, y)), { button });
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...(await this.pixel(...from)));
    await mouse.down();
    await mouse.move(...(await this.pixel(...to)), { steps: 3 });
    await mouse.up();
  }

  /** Each finger goes from its first point to its second, in cells. */
  async slide(...fingers: [number, number, number, number][]): Promise<void> {
    const screen = await this.page.context().newCDPSession(this.page);
    const pointsAt = (start: number) =>
      Promise.all(
        fingers.map(async (finger, id) => {
          const [x, y] = await this.pixel(finger[start] ?? 0, finger[start + 1] ?? 0);
          return { id, x, y };
        }),
      );
    const [from, to] = [await pointsAt(0), await pointsAt(2)];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
    await this.page.waitForTimeout(100); // A finger that leaves at speed flings, and the next tap only stops that.
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async drop(name: string, text: string): Promise<void> {
    await this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text], file.name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      { name, text },
    );
  }
}
