import { keptPicture } from "games/gouter/web/editor/pictures";
import { plainWall, type Wall } from "games/gouter/web/store/draft";
import { download } from "web/download";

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
