// Takes pictures with `recre gardiens shot`, and has Chromium turn SVG made of them into WebP.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";

export interface Size {
  width: number;
  height: number;
}

/** As a data address. `options` are those of the command, in one string. */
export function shoot(level: string, { width, height }: Size, options = ""): string {
  const file = "build/picture-shot.png";
  const words = `gardiens shot ${level} --size ${width}x${height} -o ${file} ${options}`.trim().split(" ");
  execFileSync("build/bin/recre", words);
  return `data:image/png;base64,${readFileSync(file, "base64")}`;
}

/** Runs in the page. */
async function encode({ svg, width, height }: Size & { svg: string }): Promise<string> {
  const quality = 0.66;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0);
  return canvas.toDataURL("image/webp", quality);
}

export async function saveWebp(page: Page, path: string, size: Size, shapes: string): Promise<void> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">${shapes}</svg>`;
  const address = await page.evaluate(encode, { ...size, svg });
  writeFileSync(path, Buffer.from(address.slice(address.indexOf(",") + 1), "base64"));
}
