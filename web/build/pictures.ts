// For the scripts of `npm run pictures`: the program takes a shot, and Chromium turns SVG into a WebP file.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "web/build/chromium";

export interface Size {
  width: number;
  height: number;
}

/** Twice what a box shows. Every first visit downloads all the covers. */
export const coverSize: Size = { width: 528, height: 297 };

/** The PNG file of `recre GAME shot`, whose words are in French. */
export function shoot(game: string, { width, height }: Size, ...options: string[]): Buffer {
  const file = "build/picture-shot.png";
  execFileSync("build/bin/recre", [game, "shot", ...options, "--size", `${width}x${height}`, "-o", file], {
    env: { ...process.env, LC_ALL: "fr_FR.UTF-8" },
  });
  return readFileSync(file);
}

export const addressOf = (png: Buffer) => `data:image/png;base64,${png.toString("base64")}`;

export async function withPage(work: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    await work(await browser.newPage());
  } finally {
    await browser.close();
  }
}

/** Runs in the page. */
async function encode({
  svg,
  width,
  height,
  quality,
}: Size & { svg: string; quality: number }): Promise<string> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0);
  return canvas.toDataURL("image/webp", quality);
}

export async function saveWebp(
  page: Page,
  path: string,
  size: Size,
  shapes: string,
  quality = 0.66,
): Promise<void> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">${shapes}</svg>`;
  const address = await page.evaluate(encode, { ...size, svg, quality });
  writeFileSync(path, Buffer.from(address.slice(address.indexOf(",") + 1), "base64"));
}
