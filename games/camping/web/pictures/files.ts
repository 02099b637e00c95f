// Every SVG file of Camping, by its path from the game's folder.
import { type Svg, all, svgFile } from "web/drawing/svg";
import { white, sand, yellow, orange, red, blue, teal, lime, green, inked, at, ball, panel, flat, halftone, groundShadow, line, tube } from "games/camping/web/art/kit/pen";
import { rays, pine } from "games/camping/web/art/kit/scenery";
import { dede, gerard, odette, arm, leg, person } from "games/camping/web/art/kit/campers";
import { tent, caravan, gnome, tumbler, briefs } from "games/camping/web/art/kit/gear";
import { attaquePictures } from "./attaque";
import { bibinePictures, missingPicture } from "./bibine";
import { defensePictures } from "./defense";

const pulling = [
  [26, -30, 40, -36],
  [0, -26, -30, -36],
] as const;

/** A tug of war over a towel. The logo covers the top third. */
const cover = all(
  flat("M0 0h320v180H0Z", orange),
  at([160, 100], rays(yellow)),
  halftone("M0 0h110Q20 16 0 90ZM320 0H210q90 16 110 90Z", red),
  panel("M-4 100H324v40H-4Z", teal),
  line("M90 108q4-4 8 0t8 0M210 110q4-4 8 0t8 0M150 106q4-4 8 0t8 0", 1.4, white),
  panel("M-4 122q164-10 328 0v20H-4Z", sand),
  panel("M-4 136q164-10 328 0v50H-4Z", lime),
  halftone("M0 160q160 30 320 0v20H0Z", green),
  at([14, 138, 1.5], pine),
  at([308, 138, -1.5], pine),
  at([36, 152, 0.95], caravan(blue)),
  at([288, 152, -1], tent(red)),
  groundShadow(108, 172, 34),
  groundShadow(212, 172, 34),
  tube("M140 118h40", 13, white),
  line("M148 112v12M160 112v12M172 112v12", 5, red),
  at(
    [108, 170, 1.25, -14],
    person(dede, {
      eyes: "angry",
      mouth: "teeth",
      arms: [pulling[1], pulling[0]],
      legs: [leg.apart, leg.apart],
    }),
  ),
  at(
    [212, 170, -1.25, 14],
    person(gerard, {
      eyes: "angry",
      mouth: "teeth",
      arms: [pulling[1], pulling[0]],
      legs: [leg.apart, leg.apart],
    }),
  ),
  at([160, 174, 0.9], gnome(red)),
  at(
    [270, 178, 0.72],
    person(odette, { eyes: "sly", mouth: "smirk", arms: [arm.hip, arm.out] }),
    at([33, -44], tumbler()),
  ),
  at([54, 164, 0.7, -20], briefs(white)),
);

const favicon = ball(32, 32, 31, yellow) + at([30, 48, 0.8], tent(red));

const file = (width: number, height: number, drawing: Svg) => `${svgFile(width, height, inked(drawing))}\n`;

export const pictureFiles: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries({ ...defensePictures, ...attaquePictures, ...bibinePictures }).map(([name, drawing]) => [
      `data/pictures/${name}.svg`,
      file(160, 120, drawing),
    ]),
  ),
  "web/art/no_picture.svg": file(160, 120, missingPicture),
  "web/art/favicon.svg": file(64, 64, favicon),
  "web/pictures/cover.svg": file(320, 180, cover),
};
