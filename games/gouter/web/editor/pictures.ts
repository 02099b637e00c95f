// Pictures through the browser's own codecs. The mask never passes here: its colours must stay exact.
import type { Size } from "games/gouter/web/module/types";
import { drawn, loadImage, type Picture } from "games/gouter/web/scene/pixels";

/** The browser keeps about five million letters for a site, the draft included. */
const largestKeptBytes = 1_200_000;
const longestWallSide = 2048;

export function canvasOf(picture: Picture, size: Size = picture): HTMLCanvasElement {
  return drawn(picture, size).canvas;
}

export function addressOfPixels(pixels: ImageData): string {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: pixels.width,
    height: pixels.height,
  });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas.toDataURL();
}

function addressOfFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** A data address small enough to keep with the draft. A small PNG stays as it is. Rejects what is no picture. */
export async function keptPicture(file: Blob): Promise<string> {
  const address = await addressOfFile(file);
  const image = await loadImage(address);
  const fit = Math.min(1, longestWallSide / Math.max(image.width, image.height));
  const isPng = address.startsWith("data:image/png;base64,iVBOR");
  if (isPng && fit === 1 && file.size <= largestKeptBytes) return address;
  const size = { width: Math.ceil(image.width * fit), height: Math.ceil(image.height * fit) };
  // A JPEG would turn what is transparent black.
  const context = Object.assign(drawn(image, size), {
    globalCompositeOperation: "destination-over",
    fillStyle: "white",
  });
  context.fillRect(0, 0, size.width, size.height);
  return context.canvas.toDataURL("image/jpeg", 0.85);
}

/** The same picture as a PNG's data address. */
export async function asPng(address: string): Promise<string> {
  return address.startsWith("data:image/png") ? address : canvasOf(await loadImage(address)).toDataURL();
}
