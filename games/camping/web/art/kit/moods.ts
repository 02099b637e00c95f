// The portraits, in a square of 100.

import {
  type Camper,
  dede,
  gerard,
  hand,
  head,
  jeanMi,
  odette,
  torso,
} from "games/camping/web/art/kit/campers";
import { drop, type Eyes, type Mouth } from "games/camping/web/art/kit/faces";
import { crown, tumbler } from "games/camping/web/art/kit/gear";
import {
  at,
  ball,
  box,
  cream,
  lime,
  moving,
  orange,
  pastis,
  pink,
  red,
  shape,
  sky,
  slate,
  steel,
  teal,
  tube,
  yellow,
} from "games/camping/web/art/kit/pen";
import { bang, bolt, cloud, query, rays, sparkle, star } from "games/camping/web/art/kit/scenery";
import { all, line, mix, paired, type Svg, times } from "web/drawing/svg";

export const sitters = {
  player: { camper: dede, backdrop: yellow },
  easy: { camper: jeanMi, backdrop: pink },
  aggressive: { camper: gerard, backdrop: teal },
  search: { camper: odette, backdrop: orange },
};

export type Who = keyof typeof sitters;

/** Each is calm in a way of their own. */
const restingFaces: Record<Who, [Eyes, Mouth]> = {
  player: ["open", "smile"],
  easy: ["sleepy", "smile"],
  aggressive: ["angry", "pout"],
  search: ["aside", "smirk"],
};

interface Expression {
  face?: [Eyes, Mouth];
  /** A colour that the skin turns towards. */
  tinge?: string;
  /** Moves with the head, at its scale. */
  worn?: (camper: Camper) => Svg;
  /** In the square. */
  around?: Svg;
}

const plaster = at([-10, -13, 1, -30], box(-7, -2.5, 14, 5, cream), line("M-2-2v4m4-4v4", 0.7));
const iceBag = at(
  [2, -25, 1, 10],
  shape("M-14 2C-17-10 17-10 14 2Q0 6-14 2Z", sky),
  box(-4, -10, 8, 4, steel, 1),
);

const expressions = {
  calm: {},
  thinking: {
    face: ["up", "pout"],
    worn: (camper) => at([9, 21, 1.3, -20], hand(0, 0, camper.skin)),
    around: moving("bob", at([87, 22, 1.3, 14], query())),
  },
  glad: {
    face: ["happy", "laugh"],
    around: moving("twinkle", at([13, 24, 1.4], sparkle), at([88, 32], sparkle)),
  },
  smug: { face: ["sly", "smirk"], around: moving("twinkle", at([80, 66, 1.5], sparkle)) },
  hurt: {
    face: ["squeezed", "teeth"],
    worn: () => plaster,
    around: moving("twinkle", at([16, 20, 0.9], bang()), at([88, 34, 1.1, 20], star())),
  },
  tipsy: {
    face: ["crossed", "tongue"],
    tinge: red,
    worn: (camper) => at([20, 24, 0.75, 14], tumbler(), hand(5, -6, camper.skin)),
    around: moving("rise", ball(13, 44, 3, pastis), ball(8, 30, 4.4, pastis), ball(18, 18, 2.6, pastis)),
  },
  headache: {
    face: ["dizzy", "wobbly"],
    tinge: lime,
    worn: () => iceBag,
    around: moving("twinkle", at([8, 14, 0.6, -35], bolt), at([92, 14, -0.6, 35], bolt)),
  },
  won: {
    face: ["happy", "laugh"],
    worn: (camper) => at([-5, -22, 0.7, -14], crown) + paired(hand(23, 8, camper.skin)),
    around: moving(
      "twinkle",
      at([10, 26, 1.2], star()),
      at([88, 16, 1.4, 20], star(pink)),
      at([93, 44, 0.9], star(sky)),
    ),
  },
  lost: {
    face: ["sad", "howl"],
    tinge: steel,
    worn: () => paired(tube("M8 1q5 5 5 16", 1.8, sky)),
    around:
      moving(
        "fall",
        times(3, (n) => at([78 + n * 8, 28 + (n % 2) * 6, 0.8], drop)),
      ) + at([80, 12, 0.8], cloud(slate)),
  },
} satisfies Record<string, Expression>;

export type Mood = keyof typeof expressions;

export const moods = Object.keys(expressions) as Mood[];

/** To be cut to a disc. */
export function bust(who: Who): Svg {
  const { camper, backdrop } = sitters[who];
  return all(
    ball(50, 52, 50, backdrop),
    at([50, 52], rays(mix(backdrop, cream, 0.4))),
    tube("M16 108Q20 84 50 82T84 108", 9, camper.skin),
    at([50, 160, 1.75], torso(camper)),
  );
}

export const frame = (colour: string) => tube("M6 52a44 44 0 1 0 0-.1Z", 4, colour);

export function expression(who: Who, mood: Mood): Svg {
  const { camper } = sitters[who];
  const { face = restingFaces[who], tinge, worn, around = "" }: Expression = expressions[mood];
  const tinged = tinge ? { ...camper, skin: mix(camper.skin, tinge, tinge === lime ? 0.55 : 0.25) } : camper;
  return moving(`head art-${mood}`, at([50, 52, 1.62], head(tinged, ...face), worn?.(tinged) ?? "")) + around;
}
