// The spells of time, illusion, runes, alchemy and the stars.

import {
  at,
  azure,
  ball,
  bark,
  blood,
  bone,
  brass,
  bubble,
  darker,
  dot,
  ember,
  glow,
  gold,
  ice,
  indigo,
  lighter,
  moss,
  neon,
  night,
  oval,
  type Pictures,
  ringPath,
  rising,
  rod,
  rose,
  shape,
  steel,
  stone,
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
  cloud,
  droplet,
  fire,
  flame,
  glyph,
  groundCircle,
  orb,
  runeCircle,
  sparks,
  speed,
  star,
  twinkle,
  vortex,
} from "games/duel/web/art/kit/magic";
import {
  clockFace,
  eye,
  featheredWing,
  flask,
  gear,
  hourglass,
  kiteShield,
  playingCard,
  rock,
  skull,
  slab,
} from "games/duel/web/art/kit/props";
import { fullMoon, setting, starrySky } from "games/duel/web/art/kit/settings";
import { all, around, faded, flat, line, paired, spot, times } from "web/drawing/svg";

const curtains = at(
  [80, 0],
  paired(
    shape("M84-4H44Q48 50 74 74 66 96 66 124H84Z", "#a02048"),
    line("M56 0q2 44 20 72M68 0q0 40 10 70", 0.7),
    rod("M72 74h10", 2.4, gold),
  ),
);

const scarecrow = all(
  rod("M0 0V-46M-26-36H26", 2.4, bark),
  paired(shape("M20-38l12-4-5 5 7 1-7 2 4 5-11-4Z", gold)),
  shape("M-22-41H22v11H10l4 18-7-3-4 4-5-4-5 4-7-2 4-17h-12Z", "#a03890"),
  ball(0, -48, 8, bone),
  line("M-5-51l3 3m0-3-3 3M2-51l3 3m0-3-3 3M-4-44q4 2 8 0", 0.8),
  shape("M-6-55-8-70H8L6-55Z", "#403068"),
  oval(0, -55, 12, 2, "#403068"),
  dot(0, -27, 7, white),
  dot(0, -27, 5, blood),
  dot(0, -27, 3, white),
  dot(0, -27, 1.4, blood),
);

export const arcaneSpells: Pictures = {
  rewind: () =>
    all(
      starrySky(brass),
      sparks(80, 60, 66, gold),
      at([18, 96, 1.9], gear(darker(brass, 0.4))),
      at([144, 26, 1.6], gear(darker(brass, 0.4))),
      at([146, 100, 1.1], gear(darker(brass, 0.3))),
      glow(80, 60, 66, teal),
      at([80, 60, 1.1], clockFace("M0 0V-21M0 0-12 8"), flat("M0 0V-24A24 24 0 0 1 22-9Z", `${teal}70`)),
      neon("M80 105A45 45 0 1 0 37 48", 2.8, teal),
      glow(36, 54, 18, teal),
      flat("M25 42l24 6-17 20Z", lighter(teal, 0.7)),
    ),
  haste: () =>
    all(
      setting("#d09838", "dunes", 104),
      sparks(60, 70, 50, gold),
      glow(90, 58, 56, gold),
      at([62, 62], speed(62, 30, gold)),
      at(
        [92, 62, 1, 12],
        shape("M-16-34H12L9 4q26 4 30 18l5-6q2 16-14 16H-2l-4-4v4h-14Q-22 14-15 2Z", blood),
        shape("M-20-38H16l-2 12h-32Z", gold),
        line("M-19 29H30", 2, gold),
        at([-4, 2, -0.8, -8], featheredWing(white)),
        at([-3, 2, 0.55], gear(gold)),
      ),
    ),
  stasis: () =>
    all(
      setting("#5878a8", "ruins", 100),
      faded(
        0.4,
        at([80, 58, 1.85], around(12, neon("M0-30v4", 0.8, gold)), neon(ringPath(0, 0, 32), 0.4, gold)),
      ),
      glow(80, 58, 50, gold),
      at([76, 88, 0.95, 12], mage("foe", "reels")),
      flat("M80 8 114 36V82L80 112 46 82V36Z", `${gold}38`),
      flat("M80 8 46 36V82L60 74V42Z", `${white}60`),
      flat("M80 112l34-30V36l-14 6v32Z", `${ember}50`),
      neon("M80 8 114 36V82L80 112 46 82V36Z", 1, gold),
      line("M80 8 60 42V74l20 38 20-38V42ZM46 36l14 6M114 36l-14 6", 0.5, white),
      ...[22, 138].map((x) => strewn([x, 56, 16, 40], 5, at([0, 0, 0.6], droplet(ice)))),
    ),
  "hourglass-trap": () =>
    all(
      setting("#b87838", "dunes", 84),
      groundCircle(80, 100, 58, gold),
      glow(80, 56, 52, gold),
      at([80, 60, 1.25, 8], hourglass()),
      wisp([8, 60, 30, 10, 60, 10, 80, 34], 4, `${azure}b0`),
      wisp([154, 70, 140, 14, 108, 8, 86, 34], 4, `${azure}b0`),
      ...[
        [22, 42],
        [44, 22],
        [136, 38],
      ].map(([x = 0, y = 0]) =>
        at(
          [x, y],
          glow(0, 0, 15, azure),
          shape("M-4-6H4L8-2 0 8-8-2Z", ice),
          line("M-8-2H8M-3-2 0 8 3-2", 0.4),
        ),
      ),
      shape("M40 110q20-4 28-12 22 4 50 12Z", gold),
    ),
  "swap-places": () =>
    all(
      setting("#a048b0", "ruins", 88),
      sparks(80, 58, 66, rose),
      groundCircle(34, 96, 28, rose),
      groundCircle(126, 96, 28, azure),
      glow(34, 68, 34, rose),
      glow(126, 68, 34, azure),
      at([34, 96], mage("illusionist", "casts")),
      at([126, 96, -1], mage("foe", "reels")),
      neon("M52 36Q80 8 108 34m-2-11 2 11-11-1", 2.2, rose),
      neon("M104 84Q80 108 56 86m1 11-1-11 11 1", 2.2, azure),
    ),
  mirror: () =>
    all(
      setting("#8858c0", "trunks", 102),
      sparks(60, 66, 40, rose),
      glow(106, 54, 56, ice),
      at(
        [108, 54, 1, 8],
        rod("M0 38V62", 5, gold),
        times(14, (n) => ball(29 * Math.sin(n * 0.449), 39 * Math.cos(n * 0.449), 4.4, gold)),
        oval(0, 0, 28, 38, gold),
        oval(0, 0, 23, 33, ice),
        line("M-14-6 6-24M-14 6 14-19M2 24l13-12", 2, `${white}b0`),
      ),
      neon("M-4 22 100 56", 2, blood),
      neon("M100 56 30 90", 3, rose),
      at([100, 56, 0.7], burst(rose)),
      orb(28, 91, 6, rose),
    ),
  decoy: () =>
    all(
      setting("#9050a0", "firs", 94, fullMoon(68, 46, 30)),
      sparks(70, 70, 50, rose),
      at([128, 108, -0.8], mage("illusionist")),
      at([132, 103, 0.9], cloud(darker(moss, 0.4))),
      at([68, 112, 1.4, -4], scarecrow),
      ...[
        [-14, 66, 74],
        [20, 58, 62],
      ].map(([turn, x = 0, y = 0]) =>
        at([x, y, 1, turn], rod("M0 0H-36", 1, bone), shape("M-30 0l-6-4h-5l4 4-4 4h5Z", blood)),
      ),
    ),
  "card-trick": () =>
    all(
      starrySky("#b040a0"),
      sparks(80, 54, 46, gold),
      at([80, 90], beams(rose)),
      glow(80, 60, 56, rose),
      times(7, (n) =>
        at(
          [80, 92, 1, n * 20 - 60],
          at([0, -52 + (n % 2) * 3, 1.1], playingCard([azure, blood, violet][n % 3] ?? azure)),
        ),
      ),
      shape("M60 84l3 34q17 6 34 0l3-34Z", "#403068"),
      line("M62 97q18 6 36 0", 5, rose),
      oval(80, 84, 32, 8, "#504080"),
      spot(80, 83, 19, 4.4, lighter(rose)),
      rising("M48 50h64L98 83H62Z", lighter(rose)),
      at([80, 66, 0.9, 14], playingCard(teal)),
      curtains,
    ),
  "sticky-rune": () =>
    all(
      setting("#689048", "trunks", 62),
      sparks(76, 78, 50, venom),
      at([76, 92, 1.35], slab()),
      shape(
        "M34 92q-4-10 20-11 14-9 36-3 30 0 28 12 8 10-16 12-2 16-7 14-4 0-4-11-20 4-34 0-3 9-7 6-2-3-1-8-20-3-15-11Z",
        venom,
      ),
      groundCircle(76, 91, 34, gold),
      ...[0, 1, 2, 3].map((n) =>
        shape(
          taper([58 + n * 12, 92, 66 + n * 8, 76, 70 + n * 10, 66, 70 + n * 12, 46 + n * 4], 7, 6, -4.6),
          venom,
        ),
      ),
      at(
        [84, 36, 1, 14],
        shape("M-16-44H8L6-6Q32-4 32 12H-18Q-20 0-15-8Z", bark),
        shape("M-19 11H33v5H-19Z", darker(bark)),
        line("M-15-14H6", 4, night),
        line("M-8-18h7v8h-7Z", 1.4, gold),
      ),
    ),
  "blast-rune": () =>
    all(
      setting("#c05038", "peaks", 84),
      sparks(80, 56, 66, gold),
      at([80, 98, 1.25], slab()),
      groundCircle(80, 98, 40, ember),
      at([80, 58], beams(ember, 9)),
      at([80, 58, 2.2], burst(ember)),
      at([80, 58, 4.4], line(glyph(3), 1.2, darker(blood, 0.3))),
      strewn([30, 54, 20, 30], 5, at([0, 0, 0.3], rock()), 180),
      strewn([132, 52, 20, 30], 5, at([0, 0, 0.3], rock()), 180),
    ),
  "force-cage": () =>
    all(
      setting("#6050c8", "ruins", 90),
      groundCircle(80, 102, 46, violet),
      glow(80, 66, 52, violet),
      at([80, 102, 1.05], mage("foe", "reels")),
      neon(
        "M42 102V56C42 8 118 8 118 56v46M56 109V56Q58 24 80 20q22 4 24 36v53M72 112V56q0-26 8-36 8 10 8 36v56M42 58q38 12 76 0",
        1.1,
        azure,
      ),
      orb(80, 18, 4, violet),
      ...[20, 140].map((x, n) => at([x, 58, 2], neon(glyph(n * 3), 0.3, violet))),
    ),
  "warding-rune": () =>
    all(
      setting("#3878c0", "firs", 98),
      at([80, 58, 1.3], runeCircle(azure)),
      shape("M58 108 56 42 68 20H90l14 20-2 68Z", stone),
      flat("M90 21l13 19-2 67H92Z", darker(stone)),
      shape("M52 110q4-14 12-6 6-8 12 2 16-4 32 4Z", moss),
      glow(77, 62, 32, azure),
      neon("M77 38q7 5 13 5c0 20-3 32-13 40-10-8-13-20-13-40q6 0 13-5ZM77 52l5 8-5 8-5-8Z", 1.8, ice),
      ...[
        [16, 28, 30],
        [146, 36, 155],
      ].map(([x = 0, y = 0, turn]) =>
        at([x, y, 1, turn], speed(30, 2, ember), at([12, 0, 0.45], burst(ember))),
      ),
    ),
  "acid-flask": () =>
    all(
      setting("#589838", "ruins", 98),
      sparks(112, 66, 30, venom),
      at([116, 80, 1.1, 14], kiteShield(indigo)),
      flat("M98 52q-4 18 8 16 2 12 10 4 12 2 10-10 10 0 8-8l-12-8Z", darker(moss, 0.6)),
      neon("M96 56q0 14 10 12 2 12 10 4 12 2 10-10 8 0 10-4M108 74v12M120 72v22", 1.8, venom),
      shape(taper([76, 34, 96, 26, 110, 40, 114, 64], 5, 12), venom),
      wisp([4, 100, 4, 70, 12, 56, 26, 46], 3, `${venom}90`),
      at([48, 44, 1.2, 70], flask(venom)),
      strewn([124, 36, 20, 18], 6, bubble(0, 0, 3.6, venom)),
    ),
  "smoke-bomb": () =>
    all(
      setting("#686888", "ruins", 96),
      at([116, 72, -0.85], mage("alchemist", "runs")),
      at([52, 34, 1.3], cloud("#686088")),
      at([122, 78, 1.3], cloud("#78709c")),
      at([30, 70, 1.3], cloud("#8880a8")),
      at([74, 60, 1.25], cloud("#b0a8c8")),
      wisp([70, 80, 56, 70, 84, 66, 72, 52], 8, "#d8d0e8"),
      at(
        [66, 94, 1, 14],
        shape("M-5-22H5v8H-5Z", brass),
        ball(0, 0, 17, "#484060"),
        line("M-17 0q17 8 34 0", 2.4, brass),
        line("M-11-6q2-5 6-6", 1.6, white),
      ),
      at([72, 70, 0.35], burst(ember)),
      at([128, 110], cloud("#686088")),
    ),
  elixir: () =>
    all(
      starrySky("#c05880"),
      sparks(80, 50, 50, gold),
      at([80, 66], beams(gold)),
      shape("M-4 102H164v22H-4Z", bark),
      at([24, 92, 0.65], flask(azure)),
      shape("M118 102V93h34v9ZM122 93V85h27v8Z", indigo),
      at([136, 76, 0.6], skull(gold)),
      at([80, 75, 1.7], flask(rose)),
      at([80, 84, 0.8], star()),
      wisp([80, 34, 76, 6, 60, 30, 44, 14], 4, lighter(rose)),
      wisp([80, 34, 86, 4, 104, 30, 120, 12], 4, gold),
    ),
  "powder-keg": () =>
    all(
      setting("#a85030", "graves", 92),
      sparks(122, 34, 24, gold),
      glow(120, 36, 60, ember),
      at(
        [68, 72],
        shape("M-24-32Q-38 2-24 36q24 7 48 0Q38 2 24-32Z", "#b07040"),
        line("M-12-28Q-19 4-12 38M0-27V39M12-28Q19 4 12 38", 0.6),
        rod("M-28-19q28 9 56 0M-28 25q28 9 56 0", 3, stone),
        oval(0, -32, 24, 6, bark),
        at([0, 6, 0.72], skull(ember)),
      ),
      rod("M68 40C66 10 96 18 98 36s16 14 22 0", 1.6, bone),
      at([120, 34, 0.75], burst(ember)),
      shape("M96 110q16-18 36 0Z", "#403850"),
    ),
  meteor: () =>
    all(
      setting("#883868", "ruins", 100),
      sparks(60, 40, 50, ember),
      groundCircle(112, 106, 34, blood),
      glow(88, 62, 70, ember),
      at([104, 74, 3.1, -54], flame()),
      at(
        [90, 62, 1.05, 20],
        dot(0, 0, 23, gold),
        rock("#684050"),
        neon("M-8-2 4-7 8 7-2 16M8 7l10 0", 0.8, ember),
      ),
      at([138, 34, 0.5, -54], fire),
      at([36, 84, 0.4, -54], fire),
    ),
  "star-shower": () =>
    all(
      setting(indigo, "firs", 102),
      sparks(80, 60, 76, ice),
      ...(
        [
          [34, 52, 0.8],
          [136, 40, 0.9],
          [66, 26, 0.55],
          [122, 86, 1.1],
          [18, 92, 0.6],
          [74, 72, 1.7],
        ] as const
      ).map(([x, y, size]) => at([x, y, size, 28], rising("M-1-64H1L6 0H-6Z", gold), star())),
    ),
  foresight: () =>
    all(
      starrySky("#5848c8"),
      line("M10 40 22 20l18 6M124 18l20 10-4 22 12 10", 0.5, ice),
      ...[
        [10, 40],
        [22, 20],
        [40, 26],
        [124, 18],
        [144, 28],
        [140, 50],
      ].map(([x = 0, y = 0]) => at([x, y, 0.7], twinkle(ice))),
      glow(80, 52, 66, violet),
      shape("M56 114q12-10 8-30h32q-4 20 8 30Z", brass),
      dot(80, 52, 36, darker(indigo, 0.3)),
      at([80, 52, 0.85], faded(0.5, vortex(violet))),
      at([80, 53, 0.6], eye(azure, at([0, -1, 0.9], star(white)))),
      bubble(80, 52, 36, ice),
      at([26, 84, 1.05, -18], playingCard(violet)),
      at([134, 84, 1.05, 18], playingCard(azure)),
    ),
  "moon-gate": () =>
    all(
      setting("#4060c0", "peaks", 98),
      sparks(80, 52, 66, ice),
      glow(80, 52, 72, ice),
      dot(80, 52, 38, darker(indigo, 0.3)),
      at([80, 52, 0.9], vortex(azure)),
      glow(80, 60, 30, white),
      shape("M98 14A44 44 0 1 0 122 66 36 36 0 1 1 98 14Z", "#f6ecc8"),
      neon("M98 14a36 36 0 0 1 24 52", 0.6, ice),
      at([117, 32, 0.7], star()),
      times(4, (n) => shape(`M${66 - n * 7} ${90 + n * 7}h${32 + n * 14}v7h${-32 - n * 14}Z`, steel)),
      at([82, 90, 0.72], mage("astrologer", "summons")),
    ),
};
