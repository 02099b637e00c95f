// The spells of fire, ice, storm, stone, water and wind.

import {
  along,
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
  oval,
  type Pictures,
  ringPath,
  rising,
  rod,
  rose,
  shape,
  sinking,
  steel,
  stone,
  strewn,
  taper,
  teal,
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
  snowflake,
  sparks,
  speed,
  twinkle,
  vortex,
} from "games/duel/web/art/kit/magic";
import { featheredWing, leaf, rock, shard, slab } from "games/duel/web/art/kit/props";
import { fullMoon, setting, starrySky } from "games/duel/web/art/kit/settings";
import { all, faded, flat, line, paired, spot, times } from "web/drawing/svg";

const storm = "#6868e8";
const earth = "#b07850";
const air = "#58b8c8";

const fireball = all(
  glow(0, 0, 62, ember),
  at([14, 0, 2.3, -90], flame()),
  dot(0, 0, 17, ember),
  dot(1, 0, 14, gold),
  dot(3, 0, 10, white),
);

const sea = (y: number) =>
  all(
    times(3, (n) =>
      shape(
        `M${-20 + n * 7} ${y + n * 10}${"q10 7 20 0".repeat(10)}V124H-20Z`,
        darker(teal, 0.25 + n * 0.17),
      ),
    ),
  );

const whirlwind = times(9, (n) => {
  const [x, y, radius] = [Math.sin(n * 0.8) * 7, -n * 10, 4 + n * n * 0.36 + n * 2];
  return (
    spot(x, y, radius, 4 + n * 0.9, darker(air, 0.35 - n * 0.03)) +
    wisp(
      [x - radius, y - 2, x - radius, y + 9, x + radius, y + 11, x + radius + 3, y - 4],
      2 + n * 0.35,
      lighter(ice, 0.5),
    )
  );
});

export const elementalSpells: Pictures = {
  fireball: () =>
    all(
      setting(blood, "firs", 98),
      sparks(90, 54, 54, ember),
      at([112, 52, 1, -16], fireball),
      at([26, 108, 0.9], mage("pyromancer", "casts")),
    ),
  "flame-column": () =>
    all(
      setting(ember, "ruins"),
      sparks(80, 50, 56, ember),
      groundCircle(80, 102, 50, ember),
      glow(80, 56, 52, ember, 90),
      rising("M58-30h44l-4 130H62Z", ember),
      times(5, (n) => at([80 + (n % 2) * 6 - 3, 22 + n * 20, (n % 2 ? -1 : 1) * (1.1 + n * 0.12)], flame())),
      wisp([46, 88, 60, 100, 130, 70, 106, 58], 3, gold),
      wisp([50, 50, 56, 66, 130, 36, 104, 22], 2.4, gold),
    ),
  "fire-wall": () =>
    all(
      setting("#c04070", "peaks", 76),
      sparks(60, 36, 54, gold),
      at([124, 72, -0.7], mage("foe", "reels")),
      glow(70, 78, 100, ember, 50),
      times(9, (n) => at([156 - n * 19, 84 + n * 3.6, (n % 2 ? -1 : 1) * (0.55 + n * 0.17)], fire)),
    ),
  "phoenix-ash": () =>
    all(
      setting("#b03868", "dunes", 104),
      sparks(80, 62, 72, ember),
      at([80, 50], beams(gold)),
      glow(80, 54, 70, ember),
      at(
        [80, 62],
        paired(
          at([4, 0, 1, 4], featheredWing(ember, gold)),
          wisp([0, 8, 4, 30, 30, 20, 30, 42], 6, blood),
          wisp([0, 8, 0, 30, 16, 30, 10, 48], 6, gold),
        ),
      ),
      at([79, 32, 0.45, -40], flame()),
      shape("M80 82C64 66 74 54 76 44c-4-14 12-18 14-8l8 4-11 3c0 10 10 24-7 39Z", gold),
      dot(85, 36, 1.3, night),
      shape("M48 116q16-4 22-10 10-6 20 0 8 7 24 10Z", stone),
    ),
  "ice-lance": () =>
    all(
      setting(azure, "peaks", 98),
      at(
        [84, 58, 1, -20],
        glow(0, 0, 90, azure, 30),
        speed(70, 18, ice),
        ...[-30, 4, 34].map((x) => neon(ringPath(x, 0, 4, 21 - x / 5), 0.7, azure)),
        ...[-62, -118].map((turn) => at([-38, 0, 0.65, turn], shard())),
        shape("M-64 0-34-10 78 0-34 10Z", ice),
        flat("M-62 0-34-9.5 76 0Z", `${white}c0`),
        line("M-34-10-26 0l-8 10", 0.5, azure),
      ),
      at([150, 34, 2], twinkle(ice)),
      strewn([70, 60, 60, 36], 6, at([0, 0, 0.4], snowflake(ice))),
    ),
  blizzard: () =>
    all(
      setting("#7098e0", "firs", 96),
      shape("M-4 104q40-14 80-2t88-6v28H-4Z", ice),
      at([80, 52, 1.9], flattened(0.62, faded(0.6, vortex(ice)))),
      glow(80, 52, 40, white),
      at([80, 52, 2.6], snowflake(azure)),
      at([80, 52, 2.4], snowflake(white)),
      strewn([80, 56, 78, 46], 12, at([0, 0, 0.5], snowflake(white)), 60),
      strewn([81, 56, 80, 54], 40, dot(0, 0, 1, white)),
    ),
  "ice-sheet": () =>
    all(
      setting("#5080d8", "dunes", 64, fullMoon(34, 24, 11)),
      sparks(80, 70, 66, ice),
      shape("M-4 92 20 72l50-4 66 4 28 14-14 22-64 10-70-8Z", ice),
      flat("M44 71h14l-26 41-14-3ZM66 69h5l-24 44h-5Z", `${white}90`),
      line("M98 92l20-8 16 4m-16-4 2-9M98 92l8 12 20 2M98 92l-24 6-8 10", 0.9, white),
      ...[
        [10, 92, 0.7, -18],
        [20, 84, 0.5, 6],
        [148, 92, 0.8, 14],
        [138, 80, 0.45, -6],
      ].map(([x = 0, y = 0, size, turn]) => at([x, y, size, turn], shard())),
      spot(92, 92, 22, 4, `${azure}90`),
      at([106, 76, 0.95, -48], mage("foe", "reels")),
    ),
  "frost-armour": () =>
    all(
      setting("#4878c8", "ruins", 102),
      sparks(80, 60, 62, ice),
      glow(80, 60, 66, ice),
      at(
        [80, 62],
        paired(
          at([26, -20, 0.75, 22], shard()),
          at([32, -16, 0.65, 55], shard()),
          shape("M0 26 20 22l6 20L0 50Z", azure),
          shape("M0-20 12-32 28-26 26 6 19 24 0 32Z", ice),
          flat("M1-18 12-30 22-4 1 6Z", `${white}80`),
          line("M0 8 25 2M0 20l22-6", 0.6, indigo),
          shape("M20-32 38-26 46-4 28-10Z", ice),
        ),
        orb(0, -4, 4, azure),
        at([0, -4, 1.2], snowflake(white)),
      ),
    ),
  lightning: () =>
    all(
      setting(storm, "peaks", 96),
      sparks(76, 92, 34, gold),
      glow(82, 56, 60, gold),
      neon("M92 12 70 48l22 4-26 28 16 2-8 20", 4.4, gold),
      neon("M74 44 52 52l4 10-16 10M90 54l20 10-4 8 18 12", 1.1, gold),
      at([34, 14, 1.3], cloud("#484088")),
      at([132, 16, 1.2], cloud("#484088")),
      at([86, 10, 1.3], cloud("#6860a8")),
      at([74, 102], flattened(0.6, burst(gold))),
    ),
  "chain-spark": () =>
    all(
      setting("#5048c0", "firs", 78),
      sparks(84, 56, 64, azure),
      at([138, 86, -0.62, 10], mage("foe", "reels")),
      at([84, 112, -0.95, 8], mage("foe", "reels")),
      at([32, 90, 0.75, -10], mage("foe", "reels")),
      neon("M-2 20l16 8-4 10 16 4 4 22 14-14 4 16 14-6 2 16 18 6 12-24 8 8 8-22 8 14 14 6", 2, azure),
      ...[
        [30, 66],
        [86, 84],
        [138, 66],
      ].map(([x = 0, y = 0]) => at([x, y, 0.5], burst(ice))),
    ),
  "static-trap": () =>
    all(
      setting("#6058b8", "trunks", 72),
      sparks(80, 50, 46, gold),
      at([80, 92, 1.25], slab()),
      groundCircle(80, 92, 36, azure),
      ...[42, 118].map(
        (x) =>
          rod(`M${x} 92V48`, 3, brass) +
          times(4, (n) => oval(x, 82 - n * 8, 9 - n * 1.3, 2.4, brass)) +
          orb(x, 42, 6, azure),
      ),
      neon("M42 42l14-14 6 12 12-16 8 16 12-14 6 14 8-8 10 10", 1.6, gold),
      neon("M42 42l16 12 8-4 14 18 10-16 10 6 18-16M80 68l-5 10 8 4-3 10", 1, azure),
    ),
  "bolt-dash": () =>
    all(
      setting("#7058d8", "dunes", 96),
      sparks(70, 86, 54, gold),
      at([104, 70], speed(104, 26, azure)),
      faded(0.2, at([42, 98, 1.1, 18], mage("stormcaller", "runs", ice))),
      faded(0.4, at([72, 98, 1.1, 18], mage("stormcaller", "runs", ice))),
      neon("M-2 92l24-12 2 14 30-14 2 14 28-12 2 12 20-4", 2.6, gold),
      glow(122, 64, 40, gold),
      at([108, 100, 1.15, 18], mage("stormcaller", "runs")),
    ),
  "raise-ground": () =>
    all(
      setting(earth, "peaks", 98),
      glow(80, 104, 64, ember, 22),
      at([80, 62, 0.72], slab(earth, 56)),
      at([80, 62, 0.74], slab(moss, 5)),
      neon("M53 86l8-4 7 10M53 96l8-4 7 10M107 86l-8-4-7 10M107 96l-8-4-7 10", 0.9, ember),
      at([80, 64, 0.8], mage("geomancer", "summons")),
      strewn([26, 74, 14, 26], 4, at([0, 0, 0.3], rock(earth)), 90),
      strewn([136, 72, 14, 26], 4, at([0, 0, 0.3], rock(earth)), 90),
      at([44, 112, 0.7], cloud(darker(earth, 0.2))),
      at([118, 112, 0.7], cloud(darker(earth, 0.2))),
    ),
  chasm: () =>
    all(
      setting("#b87058", "peaks", 58),
      sparks(80, 100, 26, ember),
      flat("M0 60h160v60H0Z", darker(blood, 0.8)),
      rising("M0 60h160v60H0Z", blood),
      glow(80, 122, 52, gold, 44),
      ...[1, -1].map((side) =>
        at(
          [80, side * 3, side],
          shape("M-84 54H-34l-8 14 12 8-8 12 16 12-4 10 14 16H-84Z", earth),
          shape("M-84 48l36-2 16 8-8 5-6-2-8 4-10-3-20 3Z", moss),
          line("M-42 68l-16 4-22-3M-38 88l-14-3-18 6M-26 110l-20-4-14 5M-58 72l-2 14", 0.7),
          neon("M-30 76l-8 12 16 12-4 10 14 16", 0.5, ember),
        ),
      ),
      at([86, 2, 1, -90], at([-50, -6], speed(34, 12, gold))),
      at([66, 88, 0.9, 32], mage("foe", "reels")),
      strewn([82, 98, 16, 6], 3, at([0, 0, 0.2], rock(earth)), 90),
    ),
  boulder: () =>
    all(
      setting("#c08048", "firs", 96),
      at([60, 58, 1, 10], speed(66, 28, gold)),
      at([32, 100, 0.9], cloud(earth)),
      at([116, 72, 1.1], burst(ember)),
      at([78, 62, 1.85, 20], rock()),
      at([74, 58, 3, 20], neon(glyph(3), 0.3, ember)),
      at([120, 104, -0.8, 24], mage("foe", "reels")),
      strewn([70, 98, 50, 8], 6, at([0, 0, 0.2], rock()), 90),
    ),
  "stone-skin": () =>
    all(
      setting("#988060", "ruins", 104),
      glow(80, 54, 62, gold),
      shape("M62 124 64 76H98l4 48Z", flesh),
      ...[
        [72, 92, 0.6],
        [92, 88, 0.55],
        [88, 108, 0.4],
        [80, 64, 1.35],
      ].map(([x = 0, y = 0, size]) => at([x, y, size], rock())),
      times(4, (n) =>
        at(
          [57 + n * 15, 36 + Math.abs(n - 1.5) * 3],
          shape("M-8-8-3-14H5l3 6V14L3 19H-4l-4-5Z", stone),
          flat("M-7-8-3-13H5L2-3Z", lighter(stone)),
          line("M-8 3H8", 0.6),
        ),
      ),
      at([58, 64, 1, 8], shape("M-8-10 24-7l5 6-4 8L-2 12-10 4Z", lighter(stone, 0.15))),
      neon("M98 60l-8 10 4 6-12 6-2 10", 0.8, ember),
      strewn([24, 56, 12, 30], 3, at([0, 0, 0.3], rock()), 90),
      strewn([136, 56, 12, 30], 3, at([0, 0, 0.3], rock()), 90),
    ),
  "tidal-wave": () =>
    all(
      starrySky(teal),
      fullMoon(134, 26, 10),
      at([134, 98, -0.6, 14], mage("foe", "reels")),
      shape("M-4 124V70C14 20 70-2 110 36 84 26 66 52 78 76q14 26 86 26v22Z", teal),
      ...[0, 1, 2].map((n) =>
        wisp([4 + n * 20, 110, 6 + n * 18, 60, 36 + n * 12, 30 + n * 5, 84, 28 + n * 2], 4 - n, `${ice}a0`),
      ),
      along(
        [14, 44, 44, 10, 90, 8, 114, 44],
        13,
        (n) =>
          dot(0, 0, 2.4 + n * 0.36, ice) +
          dot(-0.6, -1, 2 + n * 0.3, white) +
          wisp([0, 0, 6, -2, 10, 2, 8, 9], 2.4, white),
      ),
      sea(102),
      strewn([116, 56, 16, 14], 9, dot(0, 0, 1.5, white)),
    ),
  whirlpool: () =>
    all(
      setting("#2888b0", "peaks", 40),
      sparks(60, 76, 40, ice),
      sinking("M0 40h160v100H0Z", darker(teal, 0.3)),
      at([80, 78, 2.3], flattened(0.42, glow(0, 0, 40, night), vortex(teal, 9))),
      glow(80, 78, 26, night, 12),
      spot(80, 78, 11, 4.4, night),
      at(
        [104, 72, 1, 28],
        shape("M-18-6H20L12 4H-12Z", bark),
        rod("M0-6V-38", 1.2, bark),
        shape("M2-36Q20-24 16-10H2Z", bone),
      ),
      wisp([84, 68, 92, 80, 112, 84, 126, 78], 4, white),
    ),
  bubble: () =>
    all(
      setting("#2898a8", "dunes", 104),
      ...[14, 26, 140, 150].map((x, n) =>
        shape(taper([x, 122, x - 14, 96, x + 14, 86, x, 56 + n * 6], 5, 0), moss),
      ),
      glow(80, 58, 56, teal),
      at([80, 88, 0.95], mage("tidecaller")),
      bubble(80, 58, 43, ice),
      wisp([102, 88, 114, 80, 118, 68, 117, 58], 3, rose),
      strewn([26, 44, 14, 30], 4, bubble(0, 0, 6, ice)),
      strewn([138, 40, 12, 28], 4, bubble(0, 0, 6, ice)),
    ),
  geyser: () =>
    all(
      setting("#3878b8", "firs", 96),
      glow(80, 70, 50, teal, 70),
      oval(80, 104, 40, 9, teal),
      shape("M68 104Q74 70 58 46h44Q86 70 92 104Z", teal),
      line("M76 100Q78 70 70 52M84 98Q82 72 90 54", 1.6, white),
      at(
        [80, 48],
        paired(
          wisp([8, 4, 30, -20, 54, 0, 54, 30], 6, ice),
          wisp([10, 10, 26, 0, 38, 16, 36, 38], 3.4, teal),
          at([56, 40, 0.7], droplet(ice)),
        ),
        at([0, 0, 0.85], cloud(ice)),
      ),
      at([60, 36, 0.7, 72], mage("foe", "reels")),
      at([56, 106, 0.4], rock()),
      at([104, 108, 0.34], rock()),
      at([80, 104, 0.55], cloud(ice)),
    ),
  gust: () =>
    all(
      setting(air, "firs", 98),
      at([116, 92, -0.8, 32], mage("foe", "reels")),
      neon("M54 52q34 4 50-6c14-10 0-24-8-14M56 66q40-4 70 2M56 80q26-4 42 4c12 8 0 20-7 11", 1.5, ice),
      at(
        [22, 86, 1, 42],
        times(7, (n) =>
          at(
            [0, 0, 1, n * 16 - 48],
            shape("M0 0-7.5-52Q0-56 7.5-52Z", n % 2 ? bone : blood),
            line("M0 0V-24", 1.6, bark),
          ),
        ),
        ball(0, 0, 3, gold),
      ),
      strewn([108, 56, 40, 36], 7, at([0, 0, 0.55], leaf(ember)), 180),
    ),
  tornado: () =>
    all(
      setting("#508898", "dunes", 98),
      glow(80, 56, 62, ice),
      at([78, 104], whirlwind),
      at([78, 108, 0.6], cloud(air)),
      at([128, 62, 0.5, 130], mage("foe", "reels")),
      at([32, 66, 0.3], rock()),
      at([38, 90, 0.7, -50], shape("M0-30 9-12H4l8 12h-24l8-12h-5Z", moss), rod("M0 0v6", 2, bark)),
      strewn([80, 56, 70, 34], 8, at([0, 0, 0.45], leaf()), 180),
    ),
  tailwind: () =>
    all(
      starrySky("#38b0a0"),
      sparks(86, 60, 66, ice),
      fullMoon(132, 30, 15),
      at([30, 116, 1.7], cloud("#306880")),
      at([134, 118, 1.5], cloud("#306880")),
      wisp([-4, 100, 30, 70, 40, 106, 90, 90], 9, `${ice}90`),
      neon("M4 50q24 12 52 2M8 72q20-8 46-2M12 34q20 6 30-2c8-8-2-16-7-9", 1.2, ice),
      at([90, 88, 1.05, 10], mage("friend", "runs")),
      at([94, 94, 0.9], cloud("#d8f0f0")),
    ),
  sidestep: () =>
    all(
      setting("#6888b8", "ruins", 96),
      faded(0.25, at([84, 106, 1.2], mage("windwalker", "stands", ice))),
      at(
        [88, 62, 1, 152],
        glow(0, 0, 50, blood, 12),
        speed(70, 5, rose),
        rod("M-36 0H20", 1.6, bark),
        shape("M18-5 32 0 18 5Z", steel),
        shape("M-30 0l-8-5h-6l5 5-5 5h6Z", blood),
      ),
      wisp([86, 108, 70, 116, 40, 114, 24, 98], 4, ice),
      at([46, 104, 1.2, -20], mage("windwalker", "summons")),
      strewn([80, 90, 30, 14], 4, at([0, 0, 0.5], leaf(gold)), 180),
    ),
};
