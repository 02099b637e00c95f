import { readdirSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { addressOf, coverSize, saveWebp, shoot, withPage } from "web/build/pictures";

const maps = "games/gouter/data/maps";
const thumbnailSize = { width: 400, height: 200 };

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
  const thumbnail = shrunk(PNG.sync.read(shoot("gouter", size, map, "--players", "0")), factor);
  writeFileSync(
    `${maps}/${map}/thumb.png`,
    PNG.sync.write(thumbnail, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
  );
}

const poster = `<image href="${addressOf(shoot("gouter", coverSize, "--poster"))}"/>`;
await withPage((page) => saveWebp(page, "games/gouter/web/pictures/cover.webp", coverSize, poster, 0.38));
