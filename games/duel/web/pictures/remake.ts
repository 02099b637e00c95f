// Remakes the box's cover from the game as it is built now: `npm run pictures`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "web/build/chromium";
import { coverSize, saveWebp } from "web/build/webp";

const { width, height } = coverSize;
const file = "build/picture-shot.png";
execFileSync("build/bin/recre", [
  "duel",
  "shot",
  "--cover",
  "--size",
  `${2 * width}x${2 * height}`,
  "-o",
  file,
]);

const browser = await chromium.launch(chromiumOptions());
try {
  const shot = `data:image/png;base64,${readFileSync(file).toString("base64")}`;
  const image = `<image href="${shot}" width="${width}" height="${height}"/>`;
  await saveWebp(await browser.newPage(), "games/duel/web/pictures/cover.webp", coverSize, image, 0.55);
} finally {
  await browser.close();
}
