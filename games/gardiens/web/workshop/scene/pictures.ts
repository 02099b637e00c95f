import type { Size } from "games/gardiens/web/workshop/module/pictures/calls";

/** A part of a picture, by default all of it, at another size. Enlarged pixels stay sharp. */
export function resized(
  picture: HTMLCanvasElement,
  { width, height }: Size,
  part = { x: 0, y: 0, width: picture.width, height: picture.height },
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.imageSmoothingEnabled = width < part.width;
  pen.drawImage(picture, part.x, part.y, part.width, part.height, 0, 0, width, height);
  return canvas;
}
