// Every SVG file of Camping, by its path from the game's folder.

import { arm, dede, gerard, leg, odette, person } from "games/camping/web/art/kit/campers";
import { caravan, gnome, tent, tumbler } from "games/camping/web/art/kit/gear";
import {
  at,
  ball,
  blue,
  green,
  groundShadow,
  halftone,
  inked,
  lime,
  orange,
  panel,
  red,
  sand,
  shape,
  teal,
  white,
  yellow,
} from "games/camping/web/art/kit/pen";
import { pine, rays } from "games/camping/web/art/kit/scenery";
import { attaquePictures } from "games/camping/web/pictures/attaque";
import { bibinePictures, missingPicture } from "games/camping/web/pictures/bibine";
import { defensePictures } from "games/camping/web/pictures/defense";
import { all, flat, line, type Svg, svgFile } from "web/drawing/svg";

const pulling = {
  eyes: "angry",
  mouth: "teeth",
  arms: [
    [2, -24, -28, -34],
    [24, -32, 34, -30],
  ],
  legs: [leg.apart, leg.apart],
} as const;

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
  groundShadow(96, 174, 36),
  groundShadow(224, 174, 36),
  shape("M126 114q34 8 68 0v24q-34-8-68 0Z", white),
  line("M142 119v14M154 120v12M166 120v12M178 119v14", 5, red),
  at([96, 174, 1.32, -14], person(dede, pulling)),
  at([224, 174, -1.32, 14], person(gerard, pulling)),
  at([160, 176, 0.8], gnome(red)),
  at(
    [286, 180, 0.8],
    person(odette, { eyes: "sly", mouth: "smirk", arms: [arm.hip, arm.out] }),
    at([33, -44], tumbler()),
  ),
);

const favicon = ball(32, 32, 31, yellow) + at([31, 46, 0.7], tent(red));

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
