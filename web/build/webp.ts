// Has Chromium turn SVG into a WebP file.
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";

export interface Size {
  width: number;
  height: number;
}

/** Twice what a box shows. Every first visit downloads all the covers. */
export const coverSize: Size = { width: 528, height: 297 };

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
