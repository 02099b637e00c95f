// The spells that any sorcerer may know.

import {
  along,
  at,
  azure,
  ball,
  bark,
  blood,
  brass,
  darker,
  ember,
  flattened,
  flesh,
  glow,
  gold,
  ice,
  indigo,
  lighter,
  moss,
  neon,
  night,
  type Pictures,
  ringPath,
  rod,
  rose,
  shape,
  steel,
  strewn,
  taper,
  teal,
  venom,
  violet,
  white,
  wisp,
} from "games/duel/web/art/kit/brush";
import { mage } from "games/duel/web/art/kit/mages";
import {
  beams,
  burst,
  fire,
  glyph,
  heart,
  orb,
  runeCircle,
  sparks,
  twinkle,
} from "games/duel/web/art/kit/magic";
import { leaf, offeringHand, openHand, rock } from "games/duel/web/art/kit/props";
import { setting } from "games/duel/web/art/kit/settings";
import { all, faded, flat, line, paired, spot, times } from "web/drawing/svg";

export const commonSpells: Pictures = {
  "magic-missile": () =>
    all(
      setting(violet, "firs", 100),
      sparks(94, 58, 48, rose),
      ...(
        [
          [44, 70, 60, 10, 90, 14, 122, 28],
          [44, 70, 80, 80, 100, 46, 140, 58],
          [44, 70, 60, 104, 90, 100, 118, 90],
        ] as const
      ).map(
        (curve) =>
          flat(taper(curve, 1, 13), `${rose}70`) +
          flat(taper(curve, 0.5, 5), lighter(rose)) +
          orb(curve[6], curve[7], 6.5, rose),
      ),
      rod("M4 100 44 70", 3, bark),
      rod("M4 100l16-12", 5, brass),
      at([44, 70, 0.5], burst(violet)),
    ),
  ward: () =>
    all(
      setting("#3868c0", "trunks", 100),
      sparks(80, 58, 64, ice),
      at([80, 58, 1.2], runeCircle(azure)),
      glow(80, 58, 36, ice),
      at([78, 62, 1.1], openHand(flesh, indigo)),
      orb(78, 64, 3.4, azure),
    ),
  mend: () =>
    all(
      setting("#489878", "firs", 108),
      sparks(84, 48, 56, venom),
      glow(84, 48, 56, rose),
      at([84, 46, 2.5], heart(blood)),
      neon("M84 32l-5 10 9 8-7 9 3 12", 1, gold),
      line("M76 40l9-3M80 49l9-5M80 53l9 3M78 62l9 1", 1.3, white),
      neon("M87 63c30 12 50-10 36-24", 0.5, gold),
      rod("M123 39l14-20", 1.2, steel),
      at([80, 90, 1.25], offeringHand(flesh, moss)),
    ),
  blink: () =>
    all(
      setting("#30a098", "peaks", 96),
      sparks(32, 72, 22, teal),
      times(5, (n) => at([77 + (n % 2) * 3, 100 - n * 13, 0.56 - n * 0.04, n * 70], rock())),
      faded(0.3, at([32, 102, 1.05], mage("friend", "stands", ice))),
      along([40, 40, 60, 8, 96, 8, 114, 30], 8, (n) => at([0, 0, 0.5 + n * 0.1], twinkle(teal))),
      glow(124, 68, 42, teal),
      neon(ringPath(124, 68, 25, 40), 1.6, teal),
      at([124, 102, 1.05], mage("friend", "casts")),
    ),
  dispel: () =>
    all(
      setting("#7868a8", "ruins", 104),
      at(
        [80, 58],
        times(6, (n) =>
          at(
            [0, 0, 1, n * 60 + 10],
            at(
              [0, -8 - (n % 2) * 8, 1, (n % 3) * 9 - 9],
              flat("M-18-36Q0-44 18-36L12-24Q0-29-12-24Z", darker(violet, 0.2)),
              neon("M-18-36Q0-44 18-36M-12-24Q0-29 12-24", 0.8, violet),
              at([0, -33], line(glyph(n), 1, white)),
            ),
          ),
        ),
      ),
      at([80, 58], beams(white, 6)),
      at([80, 58, 1.1], burst(ice)),
      strewn([80, 58, 72, 44], 16, flat("M0-3 2 2-2 1Z", lighter(violet)), 180),
    ),
  counterspell: () =>
    all(
      setting("#9048a0", "dunes", 98),
      sparks(96, 56, 36, gold),
      at([94, 56, 1.7, 90], fire),
      ...[-1, 1].map((side) =>
        wisp([88, 56, 92, 56 + side * 24, 100, 56 + side * 40, 120, 56 + side * 48], 6, ember),
      ),
      at([82, 56, 1.1, 90], flattened(0.34, runeCircle(azure))),
      at([88, 56, 0.8], burst(ice)),
      at([38, 110, 1.25], mage("friend", "casts")),
    ),
  meditate: () =>
    all(
      setting("#5860c0", "peaks", 100),
      sparks(80, 56, 66, gold),
      at([80, 46, 0.85], runeCircle(gold)),
      glow(80, 104, 50, teal, 12),
      at(
        [80, 0],
        paired(...[78, 52, 26].map((turn) => at([0, 110, 1.6, -90 + turn], leaf(rose)))),
        shape("M-9 52H9l7 26q22 4 16 12H-32q-6-8 16-12Z", indigo),
        paired(
          shape("M8 53Q18 68 30 68l-2 9Q12 76 7 66Z", indigo),
          ball(32, 70, 3, flesh),
          orb(33, 58, 3, gold),
        ),
        line("M-24 85Q0 76 24 85", 1.2, gold),
        shape("M0 26Q16 38 11 54H-11Q-16 38 0 26Z", indigo),
        spot(0, 45, 7, 7.5, night),
        paired(line("M1.5 45q2 2 4 0", 0.9, gold)),
      ),
    ),
};
