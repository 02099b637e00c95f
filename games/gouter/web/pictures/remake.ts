// Remakes the box's cover and the maps' thumbnails from the game as it is built now: `npm run pictures`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { chromiumOptions } from "web/build/chromium";
import { coverSize, type Size, saveWebp } from "web/build/webp";

const maps = "games/gouter/data/maps";
const thumbnailSize = { width: 400, height: 200 };

function shoot({ width, height }: Size, ...options: string[]): Buffer {
  const file = "build/picture-shot.png";
  execFileSync(
    "build/bin/recre",
    ["gouter", "shot", ...options, "--size", `${width}x${height}`, "-o", file],
    {
      env: { ...process.env, LC_ALL: "fr_FR.UTF-8" },
    },
  );
  return readFileSync(file);
}

/** Averages each square of `factor` pixels. Fewer shades hide the paper's grain from the compression. */
function shrunk(large: PNG, factor: number): PNG {
  const shade = 12;
  const small = new PNG({ width: large.width / factor, height: large.height / factor });
  for (let index = 0; index < small.data.length; index++) {
    const left = ((index >> 2) % small.width) * factor;
    const top = Math.floor((index >> 2) / small.width) * factor;
    let sum = 0;
    for (let y = top; y < top + factor; y++) {
      for (let x = left; x < left + factor; x++)
        sum += large.data.readUInt8(4 * (y * large.width + x) + (index & 3));
    }
    small.data[index] = Math.max(0, 255 - shade * Math.round((255 - sum / factor ** 2) / shade));
  }
  return small;
}

for (const map of readdirSync(maps)) {
  const factor = 4;
  const size = { width: thumbnailSize.width * factor, height: thumbnailSize.height * factor };
  const thumbnail = shrunk(PNG.sync.read(shoot(size, map, "--players", "0")), factor);
  writeFileSync(
    `${maps}/${map}/thumb.png`,
    PNG.sync.write(thumbnail, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
  );
}

const browser = await chromium.launch(chromiumOptions());
try {
  const poster = `data:image/png;base64,${shoot(coverSize, "--poster").toString("base64")}`;
  await saveWebp(
    await browser.newPage(),
    "games/gouter/web/pictures/cover.webp",
    coverSize,
    `<image href="${poster}"/>`,
    0.38,
  );
} finally {
  await browser.close();
}
