import type { Page } from "@playwright/test";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { type Style, styles } from "games/duel/web/module/types";
import { expect, test } from "web/tests/fixtures";

test.use({ viewport: { width: 240, height: 136 } });

/** Draws in the rain at full quality. A shader that WebGL refuses fails the test through the console. */
function drawIn(page: Page, style: Style) {
  return page.evaluate((style) => {
    const { duel, app } = duelPage;
    const weather = { heading: 0, wind: 0.5, gusts: 0.5, rain: 0.5, fog: 0.2 };
    duel.call("setLook", { style, weather, isEconomy: false, isMotionReduced: true, speed: 1 });
    const { width, height } = app.scene.gl.element;
    duel.call("setScreen", { width, height, density: 1, insets: { left: 0, top: 0, right: 0, bottom: 0 } });
    duel.frame(0, true);
    const gl = app.scene.gl.element.getContext("webgl2");
    if (!gl) throw new Error("The canvas has no context");
    const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const greens = pixels.filter((_, index) => index % 4 === 1);
    const mean = greens.reduce((sum, green) => sum + green, 0) / greens.length;
    return { error: gl.getError(), shades: new Set(greens).size, mean };
  }, style);
}

test("WebGL draws each style, and the same night where it has no half floats", async ({ page }) => {
  const game = await new DuelPage(page).open({ teamSize: 1, boardSize: 6 });
  const means = new Map<Style, number>();
  for (const style of styles) {
    const { error, shades, mean } = await drawIn(page, style);
    expect(error, style).toBe(0);
    expect(shades, style).toBeGreaterThan(150);
    means.set(style, mean);
  }
  expect(new Set(means.values()).size).toBe(styles.length);

  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    Object.assign(WebGL2RenderingContext.prototype, {
      getExtension(this: WebGL2RenderingContext, name: string) {
        return name.startsWith("EXT_color_buffer") ? null : Reflect.apply(getExtension, this, [name]);
      },
    });
  });
  await page.reload();
  await game.started();
  const { error, mean } = await drawIn(page, "realiste");
  expect(error).toBe(0);
  const loss = Math.abs(mean - (means.get("realiste") ?? 0));
  expect(loss).toBeGreaterThan(0);
  expect(loss).toBeLessThan(8);
});
