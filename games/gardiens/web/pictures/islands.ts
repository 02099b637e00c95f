// Cuts a floating island out of a picture of `island.json`, as SVG, with a cliff in the era's manner.
import { chance } from "games/gardiens/web/map/art/sheet";

export const islandSize = { width: 588, height: 600 };
const centre = { x: 294, y: 256 };
const lawn = { across: 284, down: 232 };

/** Half the lawn's height at `x`: a rectangle with round corners, the squarer the greater `squareness`. */
function halfHeightAt(x: number, squareness: number): number {
  const across = Math.min(1, Math.abs(x - centre.x) / lawn.across);
  return lawn.down * (1 - across ** squareness) ** (1 / squareness);
}

/** The cliff hangs lowest in the middle: from 0 to 1. */
const bellyAt = (x: number) => 1 - (Math.abs(x - centre.x) / lawn.across) ** 1.6;

const cutOut = (picture: string, outline: string) =>
  `<clipPath id="lawn"><path d="${outline}"/></clipPath><image href="${picture}" clip-path="url(#lawn)"/>`;

function roundOutline(): string {
  const points = 240;
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** 0.52;
  const corners = Array.from({ length: points }, (_, index) => {
    const angle = (2 * Math.PI * index) / points;
    const swell = 0.982 + 0.012 * Math.sin(7 * angle) + 0.007 * Math.sin(12 * angle + 1);
    const [x, y] = [squared(Math.cos(angle)) * lawn.across, squared(Math.sin(angle)) * lawn.down];
    return `${centre.x + x * swell} ${centre.y + y * swell}`;
  });
  return `M${corners.join("L")}z`;
}

function boulders(tier: number, [shade, body, light]: string[]): string[] {
  const count = 12 - 3 * tier;
  return Array.from({ length: count }, (_, index) => {
    const x = centre.x + (index - (count - 1) / 2) * 45;
    const radius = 27 + 6 * chance(index, tier);
    const y = centre.y + halfHeightAt(x, 3.8) + 8 + tier * 31 * bellyAt(x) + 8 * chance(index, tier, 1);
    return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${shade}" stroke="#38200f" stroke-width="4"/>
      <circle cx="${x - 3}" cy="${y - 4}" r="${radius - 6}" fill="${body}"/>
      <ellipse cx="${x - 9}" cy="${y + 8}" rx="8" ry="5" fill="${light}"/>`;
  });
}

export function cartoonIsland(picture: string): string {
  const outline = roundOutline();
  const tiers = [
    ["#a5562e", "#d07f3c", "#eda45c"],
    ["#843f30", "#ad5f38", "#c97c48"],
    ["#60303a", "#844638", "#a05c42"],
  ];
  const cliff = tiers.map((tones, tier) => boulders(tier, tones).join("")).reverse();
  return `${cliff.join("")}
    <path d="${outline}" transform="translate(0 13)" fill="#3f8a2c" stroke="#38200f" stroke-width="5"/>
    ${cutOut(picture, outline)}<path d="${outline}" fill="none" stroke="#38200f" stroke-width="4"/>`;
}

const block = 21;
const texel = block / 3;

/** The side of a block, `depth` blocks under the grass. */
function blockFace(x: number, y: number, depth: number): string {
  const isOre = depth > 1 && chance(x, y, 2) > 0.86;
  const light = 41 - 4.5 * depth + 8 * chance(x, y);
  const earth = depth < 2 ? "22 38%" : "262 11%";
  const texels = Array.from({ length: 9 }, (_, index) => {
    const [left, top] = [x + (index % 3) * texel, y + Math.floor(index / 3) * texel];
    const grain = chance(left, top, 1);
    const isGrass = depth === 0 && (index < 3 || (index < 6 && grain > 0.55));
    const plain = `hsl(${isGrass ? "88 45%" : earth} ${light + 7 * grain - 6}%)`;
    const fill = isOre && grain > 0.6 ? "#f4c465" : plain;
    return `<rect x="${left}" y="${top}" width="${texel}" height="${texel}" fill="${fill}"/>`;
  });
  return texels.join("");
}

export function voxelIsland(picture: string): string {
  const columns = Array.from({ length: islandSize.width / block - 2 }, (_, index) => {
    const x = (index + 1) * block;
    const half = halfHeightAt(x + block / 2, 4);
    const snapped = (y: number, seed: number) =>
      block * Math.round(y / block + 0.9 * chance(index >> 1, seed) - 0.45);
    const depth = Math.round(1.6 + 2.4 * bellyAt(x + block / 2) + 1.4 * chance(index, 5));
    return { x, top: snapped(centre.y - half, 3), bottom: snapped(centre.y + half, 4), depth };
  });
  const cliff = columns.flatMap(({ x, bottom, depth }) =>
    Array.from({ length: depth }, (_, row) => blockFace(x, bottom + row * block, row)),
  );
  const outline = columns.map(({ x, top, bottom }) => `M${x} ${top}h${block}V${bottom}h${-block}z`).join("");
  const mass = columns.map(
    ({ x, top, bottom, depth }) => `M${x} ${top}h${block}V${bottom + depth * block}h${-block}z`,
  );
  return `<path d="${mass.join("")}" stroke="#1a1426" stroke-width="6"/>${cliff.join("")}
    <path d="${outline}" stroke="#d8cf72" stroke-width="3"/>${cutOut(picture, outline)}`;
}
