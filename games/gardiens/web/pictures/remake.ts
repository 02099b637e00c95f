// Remakes the box's cover and the app's icons from the game as it is built now: `npm run pictures`.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dithered, flat, Sheet } from "games/gardiens/web/map/art/sheet";
import { contentFiles, Gardiens } from "games/gardiens/web/module/gardiens";
import { PNG } from "pngjs";

const web = "games/gardiens/web";

async function loadModule(): Promise<Gardiens> {
  const glue = readFileSync("build/wasm/modules/gardiens.js", "base64");
  const { default: createModule } = await import(`data:text/javascript;base64,${glue}`);
  const wasmBinary = readFileSync("build/wasm/modules/gardiens.wasm");
  const gardiens = new Gardiens(await createModule({ wasmBinary }));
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

/** A battle, with some of the cast posing along the bottom edge. */
function paintCover(gardiens: Gardiens): Sheet {
  const shot = "build/cover-shot.png";
  const scene = ["monde1-1", "--wave", "5", "--size", "960x540"];
  execFileSync("build/bin/recre", ["gardiens", "shot", ...scene, "-o", shot], { stdio: "inherit" });
  const { width, height, data } = PNG.sync.read(readFileSync(shot));
  const cover = sheetOf(width, height, data);
  const cast = [
    { character: "givrine", level: 2, x: 636 },
    { character: "grondin", level: 1, x: 884 },
    { character: "braise", level: 2, x: 760 },
    { character: "cuirasse", level: 1, x: 84 },
    { character: "gluant", level: 1, x: 200 },
  ];
  for (const { character, level, x } of cast) {
    const figure = enlarged(portraitOf(gardiens, character, level).outlined(0xfff4d6), 6);
    cover.stamp(figure, x - figure.width / 2, height + 6 - figure.height);
  }
  return cover;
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
save(paintCover(gardiens), `${web}/pictures/cover.png`);
