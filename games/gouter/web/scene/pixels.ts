// From a picture's address to its pixels, through the browser's own codecs.
import type { Size } from "games/gouter/web/module/types";

export type Picture = HTMLImageElement | HTMLCanvasElement;

/** Rejects what is not a picture. */
export async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return image;
}

export function drawn(picture: Picture, { width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no 2D canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return context;
}

export function pixelsOf(picture: Picture): ImageData {
  return drawn(picture, picture).getImageData(0, 0, picture.width, picture.height);
}
