// The spells of the druid, the witch, the charmer and the mycomancer.

import {
  along,
  at,
  ball,
  bark,
  blood,
  bone,
  brass,
  type Curve,
  darker,
  dot,
  dusk,
  ember,
  glow,
  gold,
  ice,
  lighter,
  moss,
  neon,
  night,
  oval,
  type Pictures,
  ringPath,
  rod,
  rose,
  shape,
  sinking,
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
  cloud,
  crescent,
  droplet,
  flame,
  groundCircle,
  heart,
  mote,
  note,
  orb,
  sparks,
  vortex,
} from "games/duel/web/art/kit/magic";
import {
  bat,
  eye,
  leaf,
  mushroom,
  rock,
  serpentBody,
  serpentHead,
  skull,
  thornyVine,
} from "games/duel/web/art/kit/props";
import { fullMoon, setting } from "games/duel/web/art/kit/settings";
import { all, around, faded, flat, line, paired, spot, times } from "web/drawing/svg";

const swamp = "#488868";
const scales = "#48b070";

const blossom = (colour: string) => around(5, oval(0, -4.4, 3.2, 4.4, colour)) + dot(0, 0, 2.2, gold);
const lostHat =
  shape("M-10 0-3-22-14-26Q4-32 6-22L11 0Z", "#90485c") +
  shape("M-19 3Q0-8 20 1 2 6-19 3Z", "#90485c") +
  line("M-9-4q9-3 18-1", 2, gold);
const serpent = (curve: Curve, width: number, size: number, colour: string, turn = 0) =>
  serpentBody(curve, width, width * 0.6, colour) + at([curve[6], curve[7], size, turn], serpentHead(colour));

const puffball = all(
  shape("M-14 0q2-6-2-9C-46-22-38-56 0-56S46-22 16-9q-4 3-2 9Z", bone),
  ...[-64, -42, -22, 22, 42, 64].map((turn) => at([0, -24, 1, turn], shape("M-3-30 0-39 3-30Z", brass))),
  spot(0, -53, 7, 2.4, bark),
  paired(line("M17-37 7-32l10 3", 1.8), spot(22, -24, 6, 4, rose)),
  line("M-4-21q4-3 8 0", 1.6),
);

export const wildSpells: Pictures = {
  brambles: () =>
    all(
      setting("#7858b0", "dunes", 96, fullMoon(80, 46, 30)),
      thornyVine([150, 124, 170, 40, 100, 10, 96, 56], 12, darker(moss, 0.3)),
      thornyVine([14, 124, -6, 30, 70, 0, 62, 50], 13, darker(moss, 0.2)),
      thornyVine([-6, 104, 50, 40, 90, 130, 156, 60], 14),
      thornyVine([166, 112, 100, 120, 100, 40, 36, 70], 14),
      thornyVine([50, 126, 40, 90, 80, 70, 122, 92], 11),
      at([38, 80, 1.2], blossom(blood)),
      at([122, 84], blossom(blood)),
      at([128, 38, 0.8], blossom(blood)),
    ),
  regrowth: () =>
    all(
      setting("#50a060", "trunks", 96),
      sparks(80, 56, 54, venom),
      sinking("M60 0h40l24 110H36Z", darker(venom, 0.2)),
      glow(80, 50, 50, venom),
      shape("M56 80q2 18-14 30l20-4 8 8 12-6 12 5 6-7 18 3q-16-10-14-29Z", bark),
      oval(80, 80, 24, 7, "#d8a868"),
      line(ringPath(80, 80, 14, 3.6), 0.5),
      shape(taper([80, 80, 70, 60, 92, 54, 80, 32], 5, 2), venom),
      at([79, 66, -1.5, 24], leaf(venom)),
      at([83, 56, 1.6, -24], leaf(moss)),
      at([82, 44, -1, 30], leaf(moss)),
      at([80, 28, 1.6], glow(0, 0, 16, rose), blossom(rose)),
    ),
  "call-wolf": () =>
    all(
      setting("#4878a0", "firs", 106, fullMoon(88, 48, 38)),
      shape("M-4 124V104l40-6 74 2 14 6-20 18Z", darker(stone, 0.3)),
      shape("M52 98Q26 106 18 80q10 8 16 4l-2-6q12 10 22 8Z", "#606890"),
      shape(
        "M48 101C40 80 58 68 66 56l-6 1 8-11-5-1 9-6-9-10 15 2q8-6 12-6l14-11 4 5-10 12 12-5 1 4-14 14q6 10 3 22l-3-3q0 10-5 16v17q8 0 8 5H84L80 82l-6 12q9 1 8 7Z",
        "#7078a0",
      ),
      flat("M96 45q6 10 3 19l-3-3q0 10-5 16l-3-8-3 3q-2-18 11-27", steel),
      line("M74 94q4-16-12-16", 0.7),
      neon("M84 33l4-3", 0.9, venom),
      dot(105.5, 16.5, 2.2, night),
      neon("M120 14q4 4 3 9M127 10q6 7 4 16", 0.6, ice),
    ),
  "root-snare": () =>
    all(
      setting("#708840", "trunks", 88),
      sparks(80, 60, 68, venom),
      glow(80, 70, 54, venom),
      oval(80, 104, 44, 9, darker(bark, 0.3)),
      ...[1, -1].map((side) =>
        at(
          [80, 0, side],
          shape(taper([34, 108, 76, 70, 40, 30, 30, 48], 11, 0), bark),
          at([49, 66, 0.8, -30], leaf()),
        ),
      ),
      at([80, 100, 1.25, -5], mage("foe", "reels")),
      shape(taper([52, 110, 40, 80, 120, 96, 92, 66], 11, 2), bark),
      shape(taper([106, 110, 124, 84, 44, 84, 70, 58], 10, 1), lighter(bark, 0.15)),
      shape(taper([78, 114, 60, 96, 100, 104, 98, 90], 8, 1), bark),
    ),
  "toad-hex": () =>
    all(
      setting(swamp, "trunks", 88),
      sparks(80, 54, 62, rose),
      glow(80, 68, 60, violet),
      oval(80, 104, 54, 10, moss),
      at(
        [80, 80],
        paired(oval(28, 10, 13, 15, "#70a038"), shape("M24 20l22 2-6 3 4 4-20-2Z", "#70a038")),
        oval(0, 0, 32, 25, "#88b840"),
        spot(0, 12, 20, 12, lighter(gold, 0.3)),
        paired(
          ball(17, -21, 10, "#88b840"),
          ball(17, -21, 7, gold),
          flat("M12-22h10v3H12Z", night),
          shape("M9.5-23a7.5 7 0 0 1 15 0Z", "#70a038"),
          rod("M18 10l-3 15m-5 2 5-2 5 3", 4, "#88b840"),
          dot(25, -5, 1.8, moss),
          dot(4, -11, 0.9, night),
        ),
        line("M-24 2Q0-11 24 2", 1.4),
        at([2, -29, 0.95, 8], lostHat),
      ),
    ),
  "sheep-hex": () =>
    all(
      setting("#a868b8", "dunes", 94),
      sparks(80, 62, 66, rose),
      groundCircle(80, 104, 50, rose),
      rod("M66 84v20M76 86v20M98 86v20M108 82v20", 3.6, "#504060"),
      at([88, 60, 1.15], cloud(bone)),
      at([88, 76, 1.2], cloud(bone)),
      at(
        [56, 60],
        paired(at([8, -6, 1.05, 20], shape("M0 0Q7-8 18 0 7 7 0 0Z", "#706080"))),
        shape("M-12-8C-12-20 12-20 12-8 12 26-12 26-12-8Z", "#706080"),
        paired(ball(5.4, -3, 4.6, white), dot(6.4, -3, 1.4, night)),
        line("M-3 9l3 2 3-2M0 11v3", 1, rose),
        at([0, -15, 0.42], cloud(bone)),
        at([0, -19, 0.8, -14], lostHat),
      ),
      neon("M120 26c0-12 16-10 12 0l-6 8M125 42v.1", 1.6, rose),
    ),
  "evil-eye": () =>
    all(
      setting("#7038a0", "graves", 106),
      sparks(80, 56, 70, venom),
      at([80, 54, 1.9], faded(0.5, vortex(violet))),
      at(
        [80, 56],
        times(7, (n) => at([0, 30, 1, n * 15 - 45], shape("M-3-46 0-68 3-46Z", "#403068"))),
        at(
          [0, 0, 1.25],
          eye(venom, spot(0, -1, 3.4, 15, night)),
          line("M-40 0l10-2 4 4M40 0 30 2l-5-5M-32 4l7 4", 0.6, blood),
        ),
      ),
      at([80, 90], glow(0, 0, 14, venom), droplet(venom)),
    ),
  "broom-ride": () =>
    all(
      setting("#5848a8", "peaks", 118, fullMoon(88, 54, 42)),
      sparks(24, 92, 24, gold),
      wisp([-4, 100, 10, 110, 20, 90, 40, 90], 6, `${gold}a0`),
      at(
        [86, 78, 1, -14],
        at([-2, 12, 1.05, 16], mage("witch", "runs")),
        rod("M-34 2Q20 4 50-4", 2.6, bark),
        shape("M-28 0Q-44-10-62-10l8 7-12 3 11 4-8 9Q-42 12-28 5Z", gold),
        line("M-31-2v9", 2.4, blood),
        line("M46-2v7", 0.8),
        orb(46, 9, 3, ember),
      ),
      at([24, 30, 0.4], bat(dusk)),
    ),
  hydra: () =>
    all(
      setting("#309888", "ruins", 98),
      sparks(80, 96, 60, venom),
      glow(80, 56, 62, venom),
      serpent([68, 112, 20, 90, 70, 56, 38, 54], 18, -1.25, darker(scales, 0.15), -8),
      serpent([92, 112, 140, 90, 90, 58, 122, 56], 18, 1.25, darker(scales, 0.15), 8),
      serpent([80, 116, 104, 70, 50, 44, 78, 30], 22, 1.5, scales, 6),
      shape(`M-6 106${"q10 7 20 0".repeat(9)}V124H-6Z`, darker(teal, 0.4)),
    ),
  "venom-spit": () =>
    all(
      setting("#789030", "dunes", 98),
      sparks(116, 60, 30, venom),
      shape("M36 30C4 36 14 76 38 90 56 76 66 40 36 30Z", darker(ember, 0.15)),
      serpentBody([-4, 112, 80, 124, 20, 80, 38, 40], 16, 13, gold),
      at([40, 40, 1.7, 4], serpentHead(gold)),
      glow(118, 58, 46, venom),
      wisp([68, 44, 96, 34, 120, 44, 144, 68], 9, venom),
      wisp([68, 46, 90, 46, 106, 60, 116, 82], 4, lighter(venom)),
      ...(
        [
          [142, 72, 1.6, 140],
          [120, 90, 1.1, 160],
          [138, 38, 0.9, 100],
        ] as const
      ).map((place) => at(place, droplet(venom))),
    ),
  "charm-song": () =>
    all(
      setting("#c05890", "dunes", 96, at([14, 22, 0.45], crescent())),
      sparks(96, 50, 36, rose),
      ...[0, 4, 8].map((n) =>
        line(`M62 ${60 + n / 4}C80 ${10 + n} 96 ${80 + n} 122 ${36 + n}s34 20 2 30`, 0.7, lighter(rose)),
      ),
      at([34, 114, 1.3], mage("charmer", "casts")),
      rod("M40 58 70 66", 2, bone),
      ball(50, 61, 4, brass),
      at([128, 100, -0.85, -16], mage("foe", "casts")),
      at([78, 40, 1.1, -10], note(gold)),
      at([98, 58, 0.9, 10], note(rose)),
      at([104, 26, 0.9], note(gold)),
      at([134, 40, 0.5, 14], heart(rose)),
    ),
  "serpent-pit": () =>
    all(
      setting("#a08038", "dunes", 58),
      oval(80, 90, 64, 22, darker(brass, 0.2)),
      spot(80, 91, 56, 17, night),
      glow(80, 90, 54, venom, 24),
      serpent([52, 104, 30, 80, 62, 66, 42, 58], 9, -0.8, ember),
      serpent([108, 104, 128, 84, 96, 72, 116, 62], 9, 0.8, violet),
      serpent([80, 106, 100, 70, 56, 56, 78, 38], 12, 1.05, scales),
      times(9, (n) => at([24 + n * 14, 98 + Math.sin(n * 0.39) * 13, 0.4, n * 70], rock(brass))),
      at([18, 72, 0.5, -20], skull(venom)),
    ),
  "dragon-form": () =>
    all(
      setting("#b04048", "peaks", 108),
      sparks(126, 70, 30, gold),
      glow(110, 66, 66, ember),
      shape("M34 92 4 16q22 2 50-10-10 22 4 34Z", "#882848"),
      line("M34 92 24 14M34 92 54 6", 0.8),
      along([8, 116, 10, 80, 20, 50, 52, 36], 6, () => shape("M-7 2-5-16 7 2Z", gold)),
      shape("M4 124C8 70 30 36 60 38l6 36Q48 92 62 124Z", blood),
      shape("M44 124Q36 88 58 68l8 6Q50 92 62 124Z", gold),
      line("M42 110h14M43 98l11 2M47 86l10 4", 0.7),
      shape("M62 38Q44 32 36 14q18 12 36 16ZM54 46Q38 46 28 34q16 4 30 4Z", bone),
      at([82, 62, 2, 108], flame()),
      shape("M80 57l3 8 3-7ZM92 58l3 8 3-8ZM80 74l5-6 1 9Z", white),
      shape("M50 44Q60 26 78 34l10 8 16 2q8 6 2 14l-34-2q2 14 24 22-2 8-12 5Q46 76 50 44Z", blood),
      glow(74, 44, 9, gold),
      flat("M67 41l13 4q-8 5-13-4", gold),
      line("M74 43v4M65 38l17 6M100 48l3 1", 1.2),
    ),
  "spore-cloud": () =>
    all(
      setting("#8858a8", "trunks", 96),
      glow(80, 44, 70, venom, 46),
      faded(
        0.8,
        at([42, 44, 1.2], cloud("#789858")),
        at([120, 42, 1.2], cloud("#789858")),
        at([80, 34, 1.4], cloud("#a8c858")),
      ),
      at([80, 32], paired(spot(8, 0, 4, 5, darker(moss))), spot(0, 12, 4, 5.5, darker(moss))),
      ...(
        [
          [40, 112, 1, -12],
          [122, 112, 1.15, 12],
          [80, 116, 1.5, 0],
          [18, 110, 0.5, -10],
          [146, 112, 0.55, 10],
        ] as const
      ).map((place) => at(place, mushroom(violet))),
      strewn([80, 58, 74, 26], 34, mote(venom)),
    ),
  puffball: () =>
    all(
      setting("#789048", "trunks", 90),
      glow(80, 44, 62, gold),
      faded(
        0.85,
        at([46, 30, 0.7, -14], cloud(brass)),
        at([116, 28, 0.7, 14], cloud(brass)),
        at([80, 22, 0.9], cloud(gold)),
      ),
      ...[-1, 0, 1].map((side) =>
        wisp([80, 58, 80, 44, 80 + side * 10, 38, 80 + side * 30, 28], 7, lighter(gold)),
      ),
      ...(
        [
          [80, 110, 1],
          [28, 108, 0.42],
          [134, 110, 0.5],
        ] as const
      ).map((place) => at(place, puffball)),
      strewn([80, 30, 70, 20], 20, mote(gold)),
    ),
  sporeling: () =>
    all(
      setting("#389888", "trunks", 94),
      sparks(80, 62, 66, venom),
      at([22, 106, 0.8, -8], mushroom(teal)),
      at([142, 108, 0.6, 8], mushroom(teal)),
      glow(80, 66, 56, gold),
      at(
        [78, 108, 1, -5],
        oval(-10, -2, 8, 4.4, bone),
        oval(12, -5, 8, 4.4, bone),
        rod("M-14-26l-12 8M14-26l16-8", 4.4, bone),
        shape("M-14-50Q-26-6 0-6T14-50Z", bone),
        paired(spot(7, -33, 3, 4.2, night), spot(12, -26, 3, 1.8, rose)),
        dot(-8, -35, 1.2, white),
        dot(6, -35, 1.2, white),
        line("M-3-25q3 4 6 0", 1),
        shape("M-40-46C-36-96 36-96 40-46Q0-38-40-46Z", blood),
        spot(-18, -62, 7, 5, white),
        spot(6, -73, 6, 3.6, white),
        spot(22, -56, 6, 5, white),
        spot(0, -54, 4, 3, white),
        rod("M32-8 30-48", 1.6, bark),
        orb(46, -30, 4, gold),
        line("M30-44q14-4 16 9", 0.9, bone),
      ),
    ),
  mycelium: () =>
    all(
      setting("#6868b0", "firs", 52),
      flat("M0 54q80-6 160 0v66H0Z", darker(bark, 0.7)),
      sinking("M0 54q80-6 160 0v30H0Z", darker(bark, 0.2)),
      strewn([80, 96, 76, 18], 8, at([0, 0, 0.24], rock(darker(stone, 0.4))), 90),
      neon("M30 56C26 110 134 110 130 56", 2.6, teal),
      neon(
        "M34 74 18 84l-8 16m8-16-14-2M48 88l-8 16-12 8m12-8 8 12M70 96l-2 12 8 10M96 95l8 12 16 6m-16-6-4 12M120 82l18 8 8 16m-8-16 18-6M58 92l8-16-6-10m6 10 14-6M104 90l-6-14 6-12",
        0.5,
        teal,
      ),
      orb(82, 96, 5, teal),
      at([30, 56, 1.1], glow(0, -20, 28, teal), mushroom(teal)),
      at([130, 56, 0.72], glow(0, -24, 40, gold), mage("mycomancer", "summons")),
      at([52, 54, 0.45], mushroom(teal)),
    ),
};
