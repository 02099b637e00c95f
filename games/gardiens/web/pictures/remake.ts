// Remakes the box's cover and the app's icons from the game as it is built now: `npm run pictures`.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dithered, flat, Sheet } from "games/gardiens/web/map/art/sheet";
import { contentFiles, type Exports, Gardiens } from "games/gardiens/web/module/gardiens";
import type { Picture } from "games/gardiens/web/module/types";
import { PNG } from "pngjs";

const web = "games/gardiens/web";

async function portraitOfBraise(): Promise<Picture> {
  const glue = readFileSync("build/wasm/modules/gardiens.js", "base64");
  const { default: createModule } = await import(`data:text/javascript;base64,${glue}`);
  const exports: Exports = await createModule({
    wasmBinary: readFileSync("build/wasm/modules/gardiens.wasm"),
  });
  const gardiens = new Gardiens(exports);
  for (const name of contentFiles) gardiens.putFile(name, readFileSync(`games/gardiens/data/${name}`));
  gardiens.call("loadContent", {});
  const portrait = gardiens.portrait({ era: "pixel", character: "braise", level: 1 });
  if (!portrait) throw new Error("Braise has no portrait.");
  return portrait;
}

/** Braise keeps to the middle, which a round mask spares. */
function paintIcon(portrait: Picture): Sheet {
  const icon = new Sheet(32, 32);
  const dusk = [0x2a2158, 0x4f2f76, 0x8a4084, 0xcc5f7c, 0xf79b6a, 0xffdc8c];
  icon.fill((x, y) => dithered(dusk, y / 26, x, y));
  icon.ellipse(16, 36, 26, 12, (_, y) => flat([0x31754a, 0x4a9448, 0x7ab854], (32 - y) / 8));
  const braise = new Sheet(portrait.width, portrait.height);
  braise.pixels.set(portrait.pixels);
  icon.stamp(braise, 16 - braise.width / 2, 28 - braise.height);
  return icon;
}

function writeEnlarged(picture: Sheet, size: number, path: string): void {
  const large = new Sheet(size, size);
  large.fill((x, y) => picture.colorAt((x * picture.width) / size, (y * picture.height) / size));
  const png = new PNG({ width: size, height: size });
  png.data.set(large.pixels);
  writeFileSync(path, PNG.sync.write(png, { colorType: 2, deflateStrategy: 0 }));
}

const icon = paintIcon(await portraitOfBraise());
for (const size of [192, 512]) writeEnlarged(icon, size, `${web}/public/icon-${size}.png`);

const cover = `${web}/pictures/cover.png`;
const scene = ["monde1-2", "--wave", "3", "--size", "960x540"];
execFileSync("build/bin/recre", ["gardiens", "shot", ...scene, "-o", cover], { stdio: "inherit" });
// Pixel art packs best unfiltered.
writeFileSync(
  cover,
  PNG.sync.write(PNG.sync.read(readFileSync(cover)), { colorType: 2, filterType: 0, deflateStrategy: 0 }),
);
