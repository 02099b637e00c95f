// The spells of the necromancer, the vampire and the shade; then of the priestess and the spellknight.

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
  dusk,
  flattened,
  flesh,
  glow,
  gold,
  ice,
  lighter,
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
  glyph,
  groundCircle,
  heart,
  orb,
  sparks,
  speed,
  spiritFlame,
  star,
  vortex,
} from "games/duel/web/art/kit/magic";
import {
  bat,
  featheredWing,
  kiteShield,
  leaf,
  longBone,
  openHand,
  playingCard,
  rock,
  skull,
  sword,
} from "games/duel/web/art/kit/props";
import { fullMoon, setting, soil, starrySky } from "games/duel/web/art/kit/settings";
import { all, faded, flat, line, paired, spot, starPath, times } from "web/drawing/svg";

const shadowClaw = shape(
  "M-6 0Q-2-20-10-34l-8-12 2-14 3 12 8 7-3-16 6-13-1 13 5 14 4-15 9-9-6 11-1 17 9-6 9 2-9 2Q4-28 8 0Z",
  "#281848",
);

/** A gloved fist round a hilt, with its arm to the right. */
const grip = (colour: string) =>
  shape("M2-4 40 4V20L2 6Z", colour) + times(4, (n) => oval(0, n * 2.8 - 3.6, 5, 1.7, lighter(colour, 0.2)));

export const nightAndDaySpells: Pictures = {
  "raise-skeleton": () =>
    all(
      setting("#407868", "graves", 92),
      sparks(88, 76, 50, venom),
      shape("M18 104V66c0-20 30-20 30 0v38Z", stone),
      line("M33 62v20m-7-13h14", 1.6, darker(stone)),
      glow(88, 78, 60, venom),
      longBone("M88 106V62", 3.4),
      times(3, (n) =>
        longBone(`M${74 + n * 2} ${80 + n * 8}q-2-9 ${14 - n * 2}-8 ${16 - n * 2}-1 ${14 - n * 2} 8`),
      ),
      longBone("M76 68 62 84l-4 18M76 68h24l18-6 4-20"),
      at([122, 42, 0.7, 14], sword(brass)),
      ball(122, 42, 3.4, bone),
      at([87, 46, 1.15, -8], skull(venom)),
      shape("M44 114q10-16 24-10 10-6 20 0 16-8 26 0 12 0 18 10Z", darker(bark, 0.2)),
    ),
  "bone-spear": () =>
    all(
      setting("#6848a8", "graves", 100),
      sparks(70, 56, 60, venom),
      at(
        [80, 58, 1, 18],
        glow(10, 0, 84, violet, 32),
        speed(76, 18, venom),
        times(8, (n) =>
          at(
            [n * 11 - 62, 0, 0.7 + n * 0.05],
            shape("M-2-3-9-13 3-4ZM-2 3-9 13 3 4Z", bone),
            shape("M-6-5Q0-2 6-5V5Q0 2-6 5Z", bone),
          ),
        ),
        shape("M26-4 22-15Q50-10 76 0 50 10 22 15L26 4Z", bone),
        line("M34 0H66", 0.7),
        at([27, 0, 0.65, -90], skull(venom)),
      ),
    ),
  withering: () =>
    all(
      setting("#686078", "trunks", 100),
      sparks(90, 56, 40, violet),
      glow(98, 60, 52, violet),
      rod("M104 110C112 70 112 30 90 34q-10 2-12 14", 2.4, "#787040"),
      at([109, 84, 1.1, 50], leaf(brass)),
      at([107, 66, -1, -60], leaf(bark)),
      at(
        [77, 58, 1.2, 190],
        shape("M-11-8Q-14 8 0 10 14 8 11-8L5-3 0-12-5-3Z", "#983050"),
        line("M-5-3Q-4 6 4 9M5-3 2 5", 0.6),
        shape("M-8 7 0 5 8 7 0 12Z", "#787040"),
      ),
      strewn([80, 94, 16, 14], 5, at([0, 0, 0.5], leaf("#983050")), 180),
      at([26, 44, 0.95, 100], openHand(bone, "#5c3494")),
      wisp([52, 40, 70, 10, 100, 30, 130, 14], 4, `${venom}90`),
      wisp([50, 62, 60, 90, 110, 50, 140, 70], 4, `${violet}b0`),
    ),
  "death-pact": () =>
    all(
      starrySky("#782858"),
      sparks(80, 60, 68, blood),
      glow(80, 56, 70, blood),
      at(
        [78, 60, 1, -6],
        shape("M-32-42H32q-4 40 2 82H-30q4-40-2-82Z", "#e0c898"),
        rod("M-35-43H35M-33 42H37", 6, "#c8a870"),
        at([0, -16, 1.05], skull(blood)),
        line("M-22 8H22M-22 14H16M-22 20H2", 1.2, bark),
        line("M-22 33q6-14 6-4t6-2 8 0", 1.2, blood),
        at([20, 29], shape(starPath(10, 10, 8), blood), line(glyph(3), 1, night)),
      ),
      at([112, 88, 1, -58], shape("M0 0Q30-16 62-4 36 10 0 0Z", "#403068"), line("M-6 0 54-4", 0.7, bone)),
      shape("M14 112V78q4 4 6 0t8 0v34Z", bone),
      at([21, 76, 0.5], spiritFlame(venom)),
    ),
  "bat-swarm": () =>
    all(
      setting("#a02848", "graves", 110, fullMoon(84, 52, 40, "#f08878")),
      along([4, 108, 10, 10, 100, -4, 156, 36], 8, (n) =>
        at([0, (n % 2) * 12 - 4, 0.25 + n * 0.04, 50 - n * 12], bat(dusk)),
      ),
      at([132, 86, 0.75, 18], bat("#483068")),
      at([40, 90, 0.6, -20], bat("#483068")),
      at([84, 62, 1.65, -8], bat("#503070", gold), paired(flat("M.6 1h1.4L1.4 4Z", white))),
    ),
  "blood-kiss": () =>
    all(
      starrySky("#881838"),
      at([80, 56, 2], faded(0.35, vortex(blood))),
      glow(80, 56, 60, rose),
      at(
        [80, 52],
        flat("M-44 0Q0-16 44 0 0 34-44 0Z", night),
        shape("M-46 0Q0 26 46 0 30 36 0 36T-46 0Z", blood),
        shape("M-30-4H30L26 4Q0 8-26 4Z", white),
        paired(shape("M14 0h10L18 24Z", white)),
        shape("M-48 0Q-24-30-8-24L0-19 8-24Q24-30 48 0 20-8 0-3-20-8-48 0Z", blood),
        line("M-26-13q8-7 16-6M-10 28q8 2 16 0", 2, lighter(rose)),
      ),
      at([98, 98, 1.3], droplet(blood)),
      wisp([98, 74, 100, 80, 97, 84, 98, 92], 2.4, blood),
      at([22, 96, 0.45], bat(dusk)),
      at([140, 22, 0.4], bat(dusk)),
    ),
  "mist-step": () =>
    all(
      setting("#786098", "graves", 94),
      glow(100, 54, 48, ice),
      at([102, 106, -1.35], mage("vampire", "summons")),
      faded(0.85, at([100, 94, 1.1], cloud("#b8a8d8")), at([64, 102, 0.9], cloud("#9888c0"))),
      ...[0, 1, 2].map((n) =>
        wisp([112, 66 + n * 10, 80, 86 + n * 8, 60, 44 + n * 14, 6, 62 + n * 14], 7, "#d8d0f0b0"),
      ),
      wisp([20, 20, 60, 30, 84, 60, 80, 100], 4, white),
      at([24, 82, 0.95, 68], sword()),
      at([138, 30, 0.4], bat(dusk)),
      at([62, 22, 0.32], bat(dusk)),
    ),
  "blood-price": () =>
    all(
      starrySky("#982840"),
      at([80, 50], beams(blood)),
      soil("#982840", 104),
      at(
        [80, 30],
        rod("M0-12V72", 3, brass),
        shape("M-22 82Q0 62 22 82Z", brass),
        rod("M-46 8Q0-6 46-8", 2.6, gold),
        ball(0, -3, 5, gold),
        line("M-46 8-64 54M-46 8-28 54M46-8 28 36M46-8 64 36", 0.7, gold),
        glow(-46, 42, 32, blood),
        at([-46, 42, 1.25], heart(blood)),
        shape("M-66 54Q-46 70-26 54Z", gold),
        glow(46, 22, 28, gold),
        at([40, 23, 0.9, -14], playingCard(violet)),
        at([52, 23, 0.9, 14], playingCard(azure)),
        shape("M26 36Q46 52 66 36Z", gold),
      ),
      at([34, 102, 0.8], droplet(blood)),
    ),
  "shadow-step": () =>
    all(
      setting("#504090", "graves", 82, fullMoon(40, 28, 14)),
      sparks(126, 76, 26, violet),
      ...[
        [28, 104],
        [124, 98],
      ].map(
        ([x = 0, y = 0]) =>
          glow(x, y, 36, violet, 14) + spot(x, y, 22, 6, night) + neon(ringPath(x, y, 22, 6), 0.7, violet),
      ),
      times(5, (n) =>
        wisp([14 + n * 7, 104, 4 + n * 9, 90, 24 + n * 5, 80, 12 + n * 8, 60 + (n % 2) * 12], 5, night),
      ),
      along([40, 108, 70, 118, 90, 114, 108, 102], 5, (n) =>
        spot(0, (n % 2) * 4 - 2, 3, 1.3, lighter(violet)),
      ),
      at([78, 100, -0.85], mage("foe")),
      glow(124, 62, 40, violet),
      at([126, 98, -1.15, -6], mage("shade", "casts"), at([23, -41, 0.4, 30], sword())),
    ),
  backstab: () =>
    all(
      setting("#782848", "graves", 108, fullMoon(104, 42, 30, "#f0a890")),
      at([50, 136, -1.75], mage("foe")),
      wisp([70, 6, 100, 20, 100, 50, 76, 72], 5, `${white}c0`),
      at([72, 78, 0.75], burst(blood)),
      at(
        [124, 42, 1, -125],
        shape("M-5-10Q-9-36 2-60 9-34 5-10Z", steel),
        flat("M0-10Q-3-36 2-58 8-34 4.5-10Z", `${white}90`),
        shape("M-14-14q14 6 28 0l-3 7H-11Z", gold),
        rod("M0-6V16", 4, bark),
        ball(0, 18, 4, blood),
        shape("M-6-2-60 6v22L-4 12Z", "#3c3468"),
        times(4, (n) => oval(1, n * 4.4 - 2, 8, 2.6, "#585088")),
      ),
    ),
  "shadow-snare": () =>
    all(
      setting("#7050b8", "trunks", 84),
      glow(80, 70, 70, lighter(violet, 0.2)),
      spot(80, 102, 58, 13, night),
      neon(ringPath(80, 102, 58, 13), 0.7, violet),
      at([80, 98, 0.95], mage("foe", "reels")),
      at([36, 104, 1.15, 12], shadowClaw),
      at([124, 104, -1.15, -12], shadowClaw),
      at([60, 110, 0.55, 20], shadowClaw),
      at([102, 110, -0.55, -20], shadowClaw),
      neon("M70 104l6 2M90 104l-6 2", 1.2, blood),
    ),
  veil: () =>
    all(
      setting("#485898", "trunks", 100),
      sparks(80, 92, 64, ice),
      glow(80, 50, 56, ice),
      sinking(
        "M80 6C52 20 52 52 44 66 24 80 22 104 12 124H148C138 104 136 80 116 66 108 52 108 20 80 6Z",
        "#403878",
      ),
      line("M30 84q4-12 14-18C52 52 52 20 80 6c28 14 28 46 36 60q10 6 14 18", 0.9, ice),
      flat("M80 24Q58 40 60 62l20 12 20-12Q102 40 80 24Z", night),
      neon("M67 48l8 3M93 48l-8 3", 1.6, ice),
      shape("M60 57q20 6 40 0l-4 14-16 12-16-12Z", "#585098"),
      ...[0, 1, 2].map((n) =>
        wisp([-4, 76 + n * 12, 50, 110 + n * 6, 100, 56 + n * 16, 164, 86 + n * 10], 8 - n * 2, `${ice}50`),
      ),
    ),
  "bell-of-light": () =>
    all(
      setting("#d8a848", "ruins", 108),
      sparks(80, 58, 68, gold),
      at([80, 56], beams(gold)),
      ...[46, 60, 76].map((radius, n) => faded(0.9 - n * 0.28, neon(ringPath(80, 56, radius), 1, gold))),
      glow(80, 60, 52, white),
      at(
        [80, 58, 1, -14],
        rod(ringPath(0, -36, 6), 2.6, brass),
        oval(0, 24, 31, 7, darker(brass, 0.4)),
        orb(8, 31, 6, gold),
        shape("M-31 24C-14 8-28-30 0-30S14 8 31 24Q0 14-31 24Z", gold),
        line("M-22 10q22-7 44 0M-17-14q17-5 34 0", 1.4, brass),
        line("M-10-22q-5 10-5 26", 2.4, white),
        flat(starPath(4, 8, 2.6), white),
      ),
    ),
  "healing-ray": () =>
    all(
      setting("#58a090", "firs", 96),
      sinking("M24-4H64L132 124H56Z", lighter(gold)),
      sinking("M36-4H52L108 124H78Z", white),
      at([14, 12, 1.2], cloud("#507888")),
      at([94, 8, 1.2], cloud("#507888")),
      groundCircle(92, 104, 36, gold),
      glow(90, 70, 40, gold),
      at([92, 104, -1.1], mage("friend", "summons")),
      at([132, 52, 0.9, 10], glow(0, 0, 26, rose), heart(rose)),
      strewn([80, 66, 56, 26], 6, neon("M-3 0H3M0-3V3", 1.1, venom)),
    ),
  smite: () =>
    all(
      setting("#b07848", "peaks", 94),
      sparks(80, 66, 44, gold),
      at([80, 100], beams(gold, 16)),
      glow(80, 56, 36, white, 80),
      at([22, 14, 1.3], cloud("#886060")),
      at([140, 14, 1.3], cloud("#886060")),
      neon(ringPath(80, 40, 34, 8), 1.2, gold),
      at([80, 22, 1.55, 180], sword(lighter(gold))),
      at([80, 102, 1.3], flattened(0.55, burst(gold))),
      at([116, 104, -0.65, 24], mage("foe", "reels")),
      strewn([50, 92, 22, 12], 5, at([0, 0, 0.2], rock(brass)), 90),
    ),
  "guardian-angel": () =>
    all(
      setting("#7088d0", "dunes", 106),
      at([80, 36], beams(white)),
      glow(80, 50, 66, gold),
      at([80, 60], paired(at([8, 0, 1.1, 12], featheredWing(white, lighter(gold))))),
      shape("M70 44H90Q96 80 108 108H52Q64 80 70 44Z", white),
      shape("M69 46C62 16 98 16 91 46Z", gold),
      oval(80, 36, 7, 8, flesh),
      line("M75 36q1.5 2 3 0M82 36q1.5 2 3 0M78.5 40.5h3", 0.7),
      neon(ringPath(80, 18, 12, 3), 1.2, gold),
      at([80, 110, 0.66], mage("friend")),
      bubble(80, 90, 25, gold),
      at([80, 0], paired(shape("M8 46Q24 52 28 72l-9 3Q14 64 6 58Z", white), ball(22, 76, 3.4, flesh))),
    ),
  "shield-bash": () =>
    all(
      setting("#5870b0", "ruins", 98),
      at([50, 60], speed(50, 28, ice)),
      at([124, 100, -0.9, 26], mage("foe", "reels")),
      at([102, 56, 1.5], burst(gold)),
      at([22, 108, 1.15, 14], mage("spellknight", "runs")),
      at([78, 62, 1.3, 10], kiteShield(azure)),
      at([132, 24, 0.5], star()),
      at([148, 36, 0.4], star()),
    ),
  charge: () =>
    all(
      setting("#c06848", "dunes", 96, fullMoon(122, 64, 24, "#ffc878")),
      sparks(126, 66, 26, ice),
      at([52, 62], speed(56, 26, gold)),
      at([22, 104, 0.9], cloud(brass)),
      at([52, 106, 1.4, 20], mage("spellknight", "runs")),
      at([92, 70, 1.15, 84], glow(0, -30, 16, azure, 40), sword(ice)),
      at([62, 78, 0.62, 14], kiteShield(blood)),
      neon("M130 42q22 10 26 22-4 12-24 26", 1.4, ice),
    ),
  riposte: () =>
    all(
      setting("#a04878", "ruins", 106),
      sparks(78, 52, 40, gold),
      wisp([24, 60, 30, 0, 120, -4, 146, 50], 8, `${ice}c0`),
      at([122, 96, 1.7, -48], sword(darker(steel, 0.35)), grip("#90485c")),
      at([38, 96, 1.75, 44], glow(0, -30, 14, azure, 40), sword(ice), at([0, 0, -1], grip(azure))),
      at([78, 56, 0.9], burst(gold)),
    ),
  "rally-banner": () =>
    all(
      setting("#c08838", "peaks", 100),
      at([70, 40], beams(gold)),
      glow(86, 42, 56, gold),
      shape("M54 18C80 4 100 36 146 18L128 42l20 18C104 78 82 46 54 62Z", blood),
      line("M56 23C80 10 100 40 136 26M56 56C82 42 104 70 138 58", 1.2, gold),
      at([90, 41], shape(starPath(8, 13, 6.5), gold)),
      rod("M54 108V14", 2.6, bark),
      shape("M54 2l4 10-4 5-4-5Z", gold),
      shape("M24 120q30-26 64 0Z", darker(stone, 0.3)),
      at([26, 116, 0.72], mage("friend", "summons")),
      at([94, 118, -0.72], mage("spellknight", "summons")),
      at([132, 120, -0.66], mage("druid", "summons")),
    ),
};
