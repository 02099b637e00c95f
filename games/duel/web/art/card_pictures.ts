// Finds a card's picture, as the text of an SVG file.

import { type IconPaths, iconPaths } from "games/duel/web/art/icon_paths";
import {
  at,
  azure,
  blood,
  brass,
  dusk,
  ember,
  glow,
  gold,
  night,
  painted,
  rose,
  shape,
  teal,
  violet,
  white,
} from "games/duel/web/art/kit/brush";
import { beams, crescent, fire, orb, runeCircle, sparks, twinkle } from "games/duel/web/art/kit/magic";
import { setting } from "games/duel/web/art/kit/settings";
import { arcaneSpells } from "games/duel/web/art/spells/arcana";
import { commonSpells } from "games/duel/web/art/spells/commons";
import { elementalSpells } from "games/duel/web/art/spells/elements";
import { nightAndDaySpells } from "games/duel/web/art/spells/night_and_day";
import { wildSpells } from "games/duel/web/art/spells/wilds";
import type { Family } from "games/duel/web/module/types";
import { all, faded, flat, line, paint, paired, type Svg, spot, starPath, tag } from "web/drawing/svg";

const spells = new Map(
  Object.entries({
    ...elementalSpells,
    ...arcaneSpells,
    ...wildSpells,
    ...nightAndDaySpells,
    ...commonSpells,
  }),
);

export const illustratedCards = [...spells.keys()];

const familyColours: Record<Family, string> = {
  attack: blood,
  trap: ember,
  defence: azure,
  hindrance: violet,
  movement: teal,
  reaction: rose,
  power: gold,
};

/** The family's sign, in a circle of runes. */
function emblem(family: Family): Svg {
  const colour = familyColours[family];
  const { solid, line: stroke }: IconPaths = iconPaths[family];
  const sign = all(
    solid ? tag("g", { "fill-rule": "evenodd" }, flat(solid, white)) : "",
    stroke ? line(stroke, 2.3, white) : "",
  );
  return all(
    setting(colour, "firs", 104),
    at([80, 58, 1.15], runeCircle(colour)),
    at([58.4, 36.4, 1.8], sign),
    sparks(80, 58, 68, colour),
  );
}

/** Darkens the corners, so that the eye goes to the spell. */
const vignette = faded(0.6, spot(80, 60, 116, 92, paint("rim", night)));

/** 160 by 120. A card without a picture of its own gets its family's. */
export function cardPicture(id: string, family: Family = "power"): string {
  return painted(160, 120, (spells.get(id)?.() ?? emblem(family)) + vignette);
}

/** 100 by 140, the same either way up but for the two sides' signs. */
export function cardBackPicture(): string {
  const corner = at([38, -58], line("M-16 0H0V16M-10 4q6 0 6 6", 1, gold), at([-8, 8, 0.7], twinkle(gold)));
  const half = paired(corner);
  return painted(
    100,
    140,
    all(
      flat("M0 0h100v140H0Z", dusk),
      at(
        [50, 70],
        faded(0.5, beams(violet, 16)),
        half,
        at([0, 0, 1, 180], half),
        at([0, 0, 0.85], runeCircle(gold)),
        shape(starPath(8, 22, 9), gold),
        orb(0, 0, 4, violet),
      ),
      at([50, 31, 0.45], fire),
      at([50, 118, 0.42], glow(0, 0, 36, azure), crescent(azure)),
      line("M6 6H94V134H6Z", 1.6, brass),
    ),
  );
}
