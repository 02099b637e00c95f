// Writes Camping's SVG files from the drawings of this folder. Run it with `npm run pictures`.
import { writeFileSync } from "node:fs";
import { pictureFiles } from "games/camping/web/pictures/files";

for (const [path, content] of Object.entries(pictureFiles)) {
  writeFileSync(new URL(`../../${path}`, import.meta.url), content);
}
