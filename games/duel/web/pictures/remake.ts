// Remakes the box's cover from the game as it is built now: `npm run pictures`.
import { addressOf, coverSize, saveWebp, shoot, withPage } from "web/build/pictures";

const { width, height } = coverSize;
const shot = addressOf(shoot("duel", { width: 2 * width, height: 2 * height }, "--cover"));
const image = `<image href="${shot}" width="${width}" height="${height}"/>`;
await withPage((page) => saveWebp(page, "games/duel/web/pictures/cover.webp", coverSize, image, 0.55));
