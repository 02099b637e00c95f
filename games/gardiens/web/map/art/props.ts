// Trees and buildings. Each stands on the middle of its sheet's bottom edge.
import { chance, flat, ink, type Ramp, Sheet } from "games/gardiens/web/map/art/sheet";

export const ramps = {
  leaves: [0x1f5140, 0x2c7340, 0x45983f, 0x7cc24c],
  needles: [0x173f40, 0x21604a, 0x3a8850],
  stone: [0x6a6488, 0x9793b0, 0xc4c2d4, 0xe6e3e8],
  plaster: [0xc99a7a, 0xf2d9ae, 0xfff4d6],
  tiles: [0x7e2440, 0xc23b3b, 0xf2806a],
  wood: [0x5c3229, 0x8a5232, 0xbd8149],
  water: [0x2f62b0, 0x3f8ad0, 0x62b8e8],
} satisfies Record<string, Ramp>;

const lamp = 0xffd35c;

function ball(sheet: Sheet, x: number, y: number, radius: number, ramp: Ramp, grain: number): void {
  sheet.ellipse(x, y, radius, radius, (px, py) => {
    const light = 0.52 - ((px - x) * 0.25 + (py - y) * 0.42) / radius;
    return flat(ramp, light + (chance(px >> 1, py) - 0.5) * grain);
  });
}

export function oak(leaves: Ramp): Sheet {
  const sheet = new Sheet(16, 18);
  sheet.rect(7, 12, 3, 6, (x) => flat(ramps.wood, (9 - x) / 3));
  ball(sheet, 4.5, 10, 4.5, leaves, 0.3);
  ball(sheet, 11.5, 10, 4.5, leaves, 0.3);
  ball(sheet, 8, 5.5, 5.5, leaves, 0.3);
  return sheet.outlined(0x17302f);
}

export function pine(): Sheet {
  const sheet = new Sheet(13, 20);
  sheet.rect(5, 16, 3, 4, flat(ramps.wood, 0));
  sheet.cone(6.5, 7, 6.5, 10, ramps.needles);
  sheet.rect(2, 12, 9, 1, sheet.glaze(ink, 0.45));
  sheet.cone(6.5, 3, 5, 9, ramps.needles);
  sheet.rect(4, 7, 5, 1, sheet.glaze(ink, 0.45));
  sheet.cone(6.5, 0, 3.5, 7, ramps.needles);
  return sheet.outlined(0x17302f);
}

export function boulder(): Sheet {
  const sheet = new Sheet(8, 5);
  ball(sheet, 4, 4, 4, ramps.stone.slice(0, 3), 0.2);
  return sheet.outlined();
}

function wall(sheet: Sheet, left: number, top: number, width: number, height: number): void {
  sheet.rect(left, top, width, height, (x, y) => {
    const joint = y % 3 === 0 && chance((x + y) >> 1, y) < 0.55;
    return flat(ramps.stone, 0.85 - ((x - left) / width) * 0.55 - (joint ? 0.25 : 0));
  });
}

function tower(sheet: Sheet, centre: number, top: number, radius: number, bottom: number): void {
  wall(sheet, centre - radius, top + 10, 2 * radius, bottom - top - 10);
  sheet.rect(centre - radius, top + 11, 2 * radius, 1, sheet.glaze(ink, 0.4));
  sheet.cone(centre, top, radius + 1.5, 11, ramps.tiles);
  sheet.rect(centre - 1, top + 14, 2, 3, lamp);
  sheet.rect(centre - 1, top + 13, 2, 1, ink);
}

export function castle(): Sheet {
  const sheet = new Sheet(38, 42);
  sheet.rect(18, 0, 1, 6, ink);
  sheet.rect(19, 0, 6, 3, (x, y) => (x === 24 && y === 1 ? undefined : lamp));
  tower(sheet, 19, 5, 6, 32);
  sheet.rect(13, 25, 12, 4, sheet.glaze(ink, 0.35));
  wall(sheet, 9, 28, 20, 13);
  for (let x = 10; x < 28; x += 4) sheet.rect(x, 26, 2, 2, flat(ramps.stone, 1));
  sheet.rect(10, 28, 2, 13, sheet.glaze(ink, 0.35));
  tower(sheet, 6, 13, 4, 42);
  tower(sheet, 32, 13, 4, 42);
  sheet.ellipse(19, 38, 4.5, 6.5, (_, y) => (y < 41 ? ink : undefined));
  sheet.ellipse(19, 38, 3.2, 5.2, (x, y) => (y < 41 ? flat(ramps.wood, x % 2 ? 0.5 : 0.9) : undefined));
  return sheet.outlined();
}

export function cottage(roof: Ramp): Sheet {
  const sheet = new Sheet(20, 17);
  sheet.rect(2, 8, 16, 9, (x, y) => flat(ramps.plaster, y === 9 || x > 15 ? 0 : 0.6));
  sheet.rect(14, 0, 2, 3, flat(ramps.stone, 0.4));
  for (let row = 0; row < 7; row++) {
    const inset = 3 - (row >> 1);
    sheet.rect(inset, 2 + row, 20 - 2 * inset, 1, flat(roof, row === 0 ? 1 : row % 3 === 0 ? 0 : 0.5));
  }
  sheet.rect(5, 12, 3, 5, flat(ramps.wood, 0));
  sheet.rect(11, 11, 3, 3, lamp);
  return sheet.outlined();
}
