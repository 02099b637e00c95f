// The sorcerers as the cards tell them: a robe, a face in shadow, and the headgear that names each.
// They stand on the origin, about 60 high, and face right.

import {
  at,
  azure,
  ball,
  bark,
  blood,
  bone,
  brass,
  darker,
  ember,
  flesh,
  glow,
  gold,
  ice,
  indigo,
  lighter,
  moss,
  oval,
  rod,
  rose,
  shape,
  steel,
  stone,
  teal,
  venom,
  white,
} from "games/duel/web/art/kit/brush";
import { cloud, crescent, flame } from "games/duel/web/art/kit/magic";
import { clockFace, rock, shard, skull } from "games/duel/web/art/kit/props";
import { all, around, flat, line, paired, type Svg, spot, starPath } from "web/drawing/svg";

interface Costume {
  robe: string;
  eyes: string;
  /** Round the head's centre: behind it, and over it. */
  behind?: Svg;
  hat?: Svg;
}

const hood = (colour: string) => shape("M9 4Q12-12 0-12q-8-1-17 5 6 0 7 4-2 8 2 12Z", colour);
const beard = (colour: string) => shape("M-5 2q6 4 12 0Q9 14 2 22-6 14-5 2Z", colour);
const pointedHat = (colour: string) =>
  shape("M-8-5-3-20-13-24Q2-30 4-22L9-5Z", colour) +
  shape("M-17-1Q0-11 18-4 2-1-17-1Z", colour) +
  line("M-7-8q8-2 15-1", 1.6, gold);

const costumes = {
  pyromancer: {
    robe: "#d8502a",
    eyes: gold,
    behind: glow(0, -10, 22, ember) + at([0, 6, 0.85, -8], flame()),
  },
  cryomancer: {
    robe: "#78b8e8",
    eyes: ice,
    behind: at([0, 4], shape(starPath(9, 15, 8), white)),
    hat: all(...[-26, 26, 0].map((turn) => at([1, -4, turn ? 0.3 : 0.42, turn], shard()))),
  },
  stormcaller: {
    robe: indigo,
    eyes: gold,
    hat: shape("M-7-2C-7-11 9-11 9-2Z", flesh) + at([0, -19, 0.42], cloud(stone)),
  },
  chronomancer: {
    robe: brass,
    eyes: ice,
    behind: at([0, -3, 0.48], clockFace("M0 0V-20")),
    hat: beard(white),
  },
  druid: {
    robe: moss,
    eyes: venom,
    behind: paired(rod("M4-7Q16-12 17-26M11-11l10-2M14-16 9-24M16-20l7-3", 1.6, bone)) + hood(moss),
  },
  necromancer: { robe: "#5c3494", eyes: venom, behind: hood("#5c3494"), hat: at([2, 0, 0.48], skull(venom)) },
  vampire: {
    robe: "#6c1838",
    eyes: blood,
    behind: shape("M-5 9Q-8-2-16-8q8-1 9-6 8 3 17 0 1 5 9 6Q10-2 8 9Z", blood),
    hat: shape("M-6 0C-8-11 11-11 9 0L6-4 2-1-2-4Z", "#403068"),
  },
  priestess: {
    robe: bone,
    eyes: gold,
    behind: glow(0, -2, 24, gold) + around(14, flat("M-2-10 0-19 2-10Z", gold)) + ball(0, 0, 10, white),
  },
  geomancer: {
    robe: "#a07850",
    eyes: ember,
    behind: all(
      at([0, -1, 0.55], rock()),
      at([-13, 10, 0.36], rock()),
      at([-14, -16, 0.18], rock()),
      at([12, -19, 0.14], rock()),
    ),
  },
  tidecaller: {
    robe: teal,
    eyes: ice,
    behind: shape("M9-2Q6-14-6-9-14-2-24-2q4 6 10 4-2 8-10 10Q-4 20 9-2Z", azure),
    hat: shape("M-5-6-6-13l4 3 3-6 3 6 4-3-1 7Z", gold),
  },
  illusionist: {
    robe: "#a03890",
    eyes: rose,
    hat: all(
      paired(at([3, -22, 1, 14], oval(0, -6, 2.4, 7, white))),
      shape("M-6-5-8-24H8L7-5Z", "#403068"),
      line("M-6-8H7", 2.4, rose),
      oval(0, -5, 12, 2, "#403068"),
    ),
  },
  runesmith: {
    robe: "#58688c",
    eyes: ice,
    hat:
      beard(ember) + paired(shape("M6-8q9 0 9-10 5 14-8 15Z", bone)) + shape("M-8-2C-8-14 9-14 9-2Z", steel),
  },
  witch: { robe: "#503c78", eyes: venom, hat: shape("M5 0q9 0 11 6L5 4Z", venom) + pointedHat("#503c78") },
  charmer: {
    robe: "#d89030",
    eyes: venom,
    hat:
      shape("M-8-3C-20-14-2-18 1-25 4-18 21-14 9-3Z", white) +
      line("M-11-10Q0-8 6-3M11-11Q2-9-3-3", 0.5) +
      ball(2, -8, 2.2, blood),
  },
  alchemist: {
    robe: "#587840",
    eyes: gold,
    behind: glow(-14, 14, 20, venom) + ball(-14, 14, 11, venom) + hood(bark),
    hat: shape("M2 1Q16-1 22 10 12 6 2 7Z", bone),
  },
  windwalker: { robe: "#e8a050", eyes: ice, hat: shape("M-19-2 1-14 20-2Q0-5-19-2Z", gold) },
  astrologer: {
    robe: "#3848b0",
    eyes: ice,
    behind: hood("#3848b0"),
    hat: at([1, -17, 0.45, -42], crescent()),
  },
  spellknight: {
    robe: steel,
    eyes: azure,
    behind: shape("M2-8Q-2-24-20-12q8 0 6 8 6-6 16-4Z", blood),
    hat: shape("M-7 8V-3C-7-12 9-12 9-3H-2v5H9v5Z", steel),
  },
  shade: {
    robe: "#3c3468",
    eyes: white,
    behind:
      shape("M0 6Q-14 2-30-4l5 7-7 5Q-14 14 0 10Z", blood) +
      shape("M10 4Q10-10-6-20-4-12-10-2q-1 8 3 11Z", "#3c3468"),
  },
  mycomancer: {
    robe: "#8c9058",
    eyes: gold,
    hat:
      shape("M-21-2C-18-26 20-26 22-3Q0-7-21-2Z", blood) +
      spot(-9, -11, 4, 2.6, white) +
      spot(4, -15, 3, 2, white) +
      spot(12, -8, 3, 2, white),
  },
  // Nobody in particular: whoever is helped, and whoever is hit.
  friend: { robe: "#4870c8", eyes: gold, hat: pointedHat("#4870c8") },
  foe: { robe: "#90485c", eyes: gold, behind: hood("#90485c") },
} satisfies Record<string, Costume>;

export type Mage = keyof typeof costumes;

/** How far each arm is turned from pointing forward, in degrees: the far one, then the near one. */
const poses = {
  stands: [62, 112],
  casts: [-18, 130],
  summons: [-28, -152],
  reels: [-18, -172],
  runs: [10, 170],
} as const;

export type Pose = keyof typeof poses;

export function mage(who: Mage, pose: Pose = "stands", tint?: string): Svg {
  const costume: Costume = costumes[who];
  const robe = tint ?? costume.robe;
  const [far, near] = poses[pose];
  const arm = (x: number, turn: number, colour: string) =>
    at(
      [x, -35, 1, turn],
      ball(20, 0, 2.8, flesh),
      shape("M-2-3 18-4.5Q16 1 18 7L-2 4Z", colour),
      line("M17-4Q15 1 17 6", 1.2, gold),
    );
  const isHurt = pose === "reels";
  const eye = (x: number) =>
    glow(x, -0.5, 4, costume.eyes) + spot(x, -0.5, isHurt ? 1.7 : 1.1, 1.7, lighter(costume.eyes, 0.6));
  return all(
    shape(
      pose === "runs" ? "M-4-41Q-22-40-40-30l8 3-8 9 12-1-3 9L0-14Z" : "M-5-41Q-16-28-24-4l7-2 2 5L0-6Z",
      darker(robe, 0.4),
    ),
    arm(4, far, darker(robe, 0.2)),
    oval(7, -1, 5, 2.2, bark),
    oval(-5, -1, 4, 2.2, bark),
    shape("M-6-41H6Q9-20 14-3q-14 4-28 0Q-9-20-6-41Z", robe),
    line("M-4-22-7-4M6-20 8-4", 0.6, darker(robe, 0.6)),
    line("M-13-5q13 4 26 0M-8-25q8 3 16 0", 1.4, gold),
    arm(-4, near, robe),
    at(
      [0, -46],
      costume.behind ?? "",
      spot(1.5, 0, 7, 7, darker(indigo, 0.8)),
      eye(0),
      eye(5),
      shape("M-7 1q8 5 17 1L7 9Q0 11-6 8Z", robe),
      costume.hat ?? "",
    ),
  );
}
