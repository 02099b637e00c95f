// Remakes the app's icons, the box's cover, the map's islands and the levels' thumbnails from the game
// as it is built now: `npm run pictures`.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dithered, flat, Sheet } from "games/gardiens/web/map/art/sheet";
import { contentFiles, Gardiens } from "games/gardiens/web/module/gardiens";
import { eras } from "games/gardiens/web/module/types";
import { cartoonIsland, islandSize, voxelIsland } from "games/gardiens/web/pictures/islands";
import { PNG } from "pngjs";
import { startBuiltModule } from "web/build/built_module";
import { addressOf, coverSize, type Size, saveWebp, shoot, withPage } from "web/build/pictures";

const web = "games/gardiens/web";

/** As a data address. `options` are those of the command, in one string. */
const shotOf = (level: string, size: Size, options = "") =>
  addressOf(shoot("gardiens", size, level, ...options.split(" ").filter(Boolean)));

async function loadModule(): Promise<Gardiens> {
  const gardiens = new Gardiens(await startBuiltModule("gardiens"));
  for (const name of contentFiles) gardiens.putFile(name, readFileSync(`games/gardiens/data/${name}`));
  gardiens.call("loadContent", {});
  return gardiens;
}

function sheetOf(width: number, height: number, pixels: ArrayLike<number>): Sheet {
  const sheet = new Sheet(width, height);
  sheet.pixels.set(pixels);
  return sheet;
}

function portraitOf(gardiens: Gardiens, character: string, level: number): Sheet {
  const portrait = gardiens.portrait({ era: "pixel", character, level, side: 0 });
  if (!portrait) throw new Error(`${character} has no portrait.`);
  return sheetOf(portrait.width, portrait.height, portrait.pixels);
}

function enlarged(sheet: Sheet, factor: number): Sheet {
  const large = new Sheet(sheet.width * factor, sheet.height * factor);
  large.fill((x, y) => sheet.colorAt(x / factor, y / factor));
  return large;
}

/** Braise keeps to the middle, which a round mask spares. */
function paintIcon(gardiens: Gardiens): Sheet {
  const icon = new Sheet(32, 32);
  const dusk = [0x2a2158, 0x4f2f76, 0x8a4084, 0xcc5f7c, 0xf79b6a, 0xffdc8c];
  icon.fill((x, y) => dithered(dusk, y / 26, x, y));
  icon.ellipse(16, 36, 26, 12, (_, y) => flat([0x31754a, 0x4a9448, 0x7ab854], (32 - y) / 8));
  const braise = portraitOf(gardiens, "braise", 1);
  icon.stamp(braise, 16 - braise.width / 2, 28 - braise.height);
  return icon;
}

/** Low, since several of these pictures count in the megabyte that leads to the first level. */
const quality = 0.4;

/** One battle, in a slanting slice of each era. */
function composeCover(): string {
  const { width, height } = coverSize;
  const slant = 33;
  const slices = eras.map((era, index) => {
    const picture = shotOf("monde2-2", coverSize, `--style ${era} --ambiance midi --close-up 12.5,6.8,13`);
    const left = (index * width) / eras.length;
    const edge = index === 0 ? `M-9 0V${height}` : `M${left + slant} 0L${left - slant} ${height}`;
    return `<clipPath id="${era}"><path d="${edge}H${width}V0z"/></clipPath>
      <image href="${picture}" clip-path="url(#${era})"/><path d="${edge}" stroke="#fff4d6" stroke-width="4"/>`;
  });
  return slices.join("");
}

const thumbnailSize = { width: 400, height: 240 };

function composeThumbnail(level: string): string {
  const picture = shotOf(level, { width: 800, height: 480 });
  return `<image href="${picture}" width="${thumbnailSize.width}" height="${thumbnailSize.height}"/>`;
}

function composeIslands(): Record<string, string> {
  const view = (options: string) => shotOf(`${web}/pictures/island.json`, islandSize, `--wave 0 ${options}`);
  return {
    cartoon: cartoonIsland(view("--style cartoon --ambiance midi --close-up 12,9.1,14")),
    voxel: voxelIsland(view("--style voxel --ambiance doree --close-up 12,9,13")),
  };
}

function save({ width, height, pixels }: Sheet, path: string): void {
  const png = new PNG({ width, height });
  png.data.set(pixels);
  // Pixel art packs best unfiltered.
  writeFileSync(path, PNG.sync.write(png, { colorType: 2, filterType: 0, deflateStrategy: 0 }));
}

const gardiens = await loadModule();
const icon = paintIcon(gardiens);
for (const size of [192, 512]) save(enlarged(icon, size / icon.width), `${web}/public/icon-${size}.png`);

await withPage(async (page) => {
  await saveWebp(page, `${web}/pictures/cover.webp`, coverSize, composeCover(), quality);
  for (const [era, island] of Object.entries(composeIslands())) {
    await saveWebp(page, `${web}/pictures/island_${era}.webp`, islandSize, island, quality);
  }
  const thumbnails = `${web}/pictures/levels`;
  rmSync(thumbnails, { recursive: true, force: true });
  mkdirSync(thumbnails);
  for (const file of readdirSync("games/gardiens/data/levels")) {
    const level = file.replace(/\.json$/, "");
    await saveWebp(page, `${thumbnails}/${level}.webp`, thumbnailSize, composeThumbnail(level), quality);
  }
});
