import { keptPicture } from "games/gouter/web/editor/pictures";
import { download } from "web/download";
import { isRecord } from "web/storage";

/** A background: its picture as a data address, and the map that lent it, if one did. */
export interface Wall {
  picture: string;
  map: string;
}

export const plainWall: Wall = { picture: "", map: "" };

export function readWall(data: unknown): Wall | undefined {
  if (!isRecord(data) || typeof data.picture !== "string" || typeof data.map !== "string") return undefined;
  return { picture: data.picture, map: data.map };
}

/** Rejects what is not a picture. */
export async function wallFrom(file: Blob | Uint8Array<ArrayBuffer>, map = ""): Promise<Wall> {
  return {
    picture: await keptPicture(file instanceof Blob ? file : new Blob([file], { type: "image/png" })),
    map,
  };
}

/** From the site's own files, so that it needs no host. */
export function kitchenWall(): Promise<Wall> {
  const map = "gateau-etages";
  return download(`data/maps/${map}/background.png`)
    .then((png) => wallFrom(png, map))
    .catch(() => plainWall);
}
