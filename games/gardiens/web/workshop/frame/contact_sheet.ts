// Many pictures and their captions on one, to download.
import { saveFile } from "web/save_file";

export interface SheetCell {
  picture: CanvasImageSource & { width: number; height: number };
  /** A line each. */
  caption: string[];
}

export interface Sheet {
  /** Less ".png". */
  fileName: string;
  title: string;
  columns: number;
  cells: SheetCell[];
}

const gap = 16;
const lineHeight = 20;
const titleHeight = 48;

/** From pixels as the module gives them. */
export function canvasOf({
  width,
  height,
  pixels,
}: {
  width: number;
  height: number;
  pixels: ArrayLike<number>;
}): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
  return canvas;
}

export function drawSheet({ title, columns, cells }: Sheet): HTMLCanvasElement {
  const largest = (measure: (cell: SheetCell) => number) => Math.max(0, ...cells.map(measure));
  const width = largest(({ picture }) => picture.width);
  const height = largest(({ picture }) => picture.height);
  const rowHeight = height + lineHeight * largest(({ caption }) => caption.length) + gap;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: gap + columns * (width + gap),
    height: titleHeight + Math.ceil(cells.length / columns) * rowHeight,
  });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  const theme = getComputedStyle(document.body);
  pen.fillStyle = theme.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = theme.color;
  pen.font = `600 22px ${theme.fontFamily}`;
  pen.fillText(title, gap, titleHeight - gap, canvas.width - 2 * gap);
  pen.font = `14px ${theme.fontFamily}`;
  cells.forEach(({ picture, caption }, index) => {
    const left = gap + (index % columns) * (width + gap);
    const top = titleHeight + Math.floor(index / columns) * rowHeight;
    pen.drawImage(picture, left + ((width - picture.width) >> 1), top + height - picture.height);
    for (const [line, text] of caption.entries())
      pen.fillText(text, left, top + height + (line + 1) * lineHeight, width);
  });
  return canvas;
}

export function downloadSheet(sheet: Sheet): void {
  drawSheet(sheet).toBlob((png) => png && saveFile(`${sheet.fileName}.png`, png));
}
