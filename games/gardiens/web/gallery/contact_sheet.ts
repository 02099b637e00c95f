// The characters in one picture: a row each, and a column an era.
import type { Member } from "games/gardiens/web/gallery/cast";
import type { Studio } from "games/gardiens/web/module/studio";
import type { Era, Picture } from "games/gardiens/web/module/types";
import { styleNames } from "games/gardiens/web/theme/era";
import { inLanguage } from "web/language";

/** All in pixels. */
const cell = 192;
const margin = 16;
const nameWidth = 280;
const headHeight = 56;
const largestPixel = 4;

const grounds: Record<Era, string> = { pixel: "#53a042", cartoon: "#a5dcf2", voxel: "#39435a" };

async function drawFigure(
  sheet: CanvasRenderingContext2D,
  { pixels, width, height }: Picture,
  left: number,
  top: number,
) {
  const scale = Math.min(largestPixel, Math.floor((cell - 2 * margin) / Math.max(width, height)));
  const bitmap = await createImageBitmap(new ImageData(pixels, width));
  const x = left + Math.round((cell - width * scale) / 2);
  sheet.drawImage(bitmap, x, top + cell - margin - height * scale, width * scale, height * scale);
  bitmap.close();
}

function write(sheet: CanvasRenderingContext2D, text: string, size: number, x: number, y: number): void {
  const { fontFamily, color } = getComputedStyle(document.body);
  sheet.font = `${size}px ${fontFamily}`;
  sheet.fillStyle = color;
  sheet.fillText(text, x + margin, y, nameWidth - 2 * margin);
}

/** A PNG, or null if the browser has no room for it. `onRow` is told how many rows are done. */
export async function makeContactSheet(
  studio: Studio,
  members: Member[],
  eras: readonly Era[],
  onRow: (done: number) => void,
): Promise<Blob | null> {
  const size = { width: nameWidth + eras.length * cell, height: headHeight + members.length * cell };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const sheet = canvas.getContext("2d");
  if (!sheet) return null;
  sheet.imageSmoothingEnabled = false;
  sheet.fillStyle = getComputedStyle(document.body).backgroundColor;
  sheet.fillRect(0, 0, size.width, size.height);
  for (const [column, era] of eras.entries())
    write(sheet, styleNames[era], 37, nameWidth + column * cell, 40);

  for (const [row, { character, level, name, role }] of members.entries()) {
    const top = headHeight + row * cell;
    write(sheet, inLanguage(name), 37, 0, top + cell / 2);
    write(sheet, inLanguage(role), 22, 0, top + cell / 2 + 28);
    for (const [column, era] of eras.entries()) {
      const left = nameWidth + column * cell;
      sheet.fillStyle = grounds[era];
      sheet.fillRect(left, top, cell - 2, cell - 2);
      const [picture] = studio.take({ kind: "portrait", character, level }, era, cell - 2 * margin).frames;
      if (picture) await drawFigure(sheet, picture, left, top);
    }
    onRow(row + 1);
    await new Promise((resume) => setTimeout(resume));
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
