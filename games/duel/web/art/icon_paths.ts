// The interface's icons, on a grid of 24. In a solid path, what is covered twice is a hole.
import { starPath } from "web/drawing/svg";

export interface IconPaths {
  solid?: string;
  line?: string;
}

const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0Z`;

/** Centred on the grid. */
const star = (points: number, outer: number, inner: number) =>
  starPath(points, outer, inner).replace(/-?[\d.]+/g, (value) => (Number(value) + 12).toFixed(1));

const shield = "M12 1.5Q16 4 21 4c0 9-2 15-9 18.5C5 19 3 13 3 4q5 0 9-2.5Z";
const heart = "M12 22C-6 10 5-3 12 6c7-9 18 4 0 16Z";
const flame = "M12 1c1 6 8 8 8 14a8 8 0 0 1-16 0q0-4 3-7 0 3 2 4-1-7 3-11Z";
const drop = "M12 1.5c3 6 8 9 8 13.5a8 7.5 0 0 1-16 0c0-4.5 5-7.5 8-13.5Z";
const sword = "M22 2l-1 5.5-9.5 9.5L7 12.5 16.5 3Z";
const hilt = "M4.5 12l7.5 7.5M8 16l-5 5";
const boot = "M6 2h9l-1 10q8 2 8 7v2H11l-2-2v2H4q-1-6 2-9Z";
const cloud = "M6 15a4.5 4.5 0 0 1-.5-9 6.5 6.5 0 0 1 12 0 4.5 4.5 0 0 1 .5 9Z";
const moon = "M11 2A10 10 0 1 0 22 14 8 8 0 0 1 11 2Z";

const families = {
  attack: { solid: sword, line: hilt },
  trap: {
    solid:
      "M1 11Q2 2 12 2t11 9l-3.5-3L17 12l-2.5-5L12 12 9.5 7 7 12 4.5 8ZM1 14l4 3 2-3 2.5 4 2.5-3 2.5 3 2.5-4 2 3 4-3q-1 8-11 8T1 14Z",
  },
  defence: { solid: `${shield}M12 5v14q6-4 6-12-3 0-6-2Z` },
  hindrance: { line: "M10 7l3-3a5 5 0 0 1 7 7l-3 3M14 17l-3 3a5 5 0 0 1-7-7l3-3M8.5 15.5l7-7" },
  movement: { solid: "M14 3l9 9-9 9v-5.5H8v-7h6Z", line: "M2 9.5h3M2 14.5h3" },
  reaction: { solid: "M15 1 3 14h7l-2 9L21 9h-8Z" },
  power: { solid: star(8, 11.5, 6) + disc(12, 12, 2.6) },
};

const statuses = {
  shielded: { solid: shield },
  armoured: { solid: "M3 11C3-2 21-2 21 11v8l-7 4V13.5l5-1V9.5H5v3l5 1V23l-7-4Z" },
  empowered: { solid: "M12 1l9 8v5l-9-7-9 7V9ZM12 10l9 8v5l-9-7-9 7v-5Z" },
  hasted: { solid: "M1 4l11 8L1 20l3-8ZM12 4l11 8-11 8 3-8Z" },
  regenerating: { solid: `${heart}M10.7 8.5v3h-3V14h3v3h2.6v-3h3v-2.5h-3v-3Z` },
  veiled: { line: "M2 8q10 13 20 0M5 12l-3 4M9.5 14.5l-1.5 5M14.5 14.5l1.5 5M19 12l3 4" },
  burning: { solid: `${flame}M12 13c-5 5-3 8 0 8s5-3 0-8Z` },
  poisoned: {
    solid: `M6 17C-2 10 4 2 12 2s14 8 6 15v5h-3v-3h-1.5v3h-3v-3H9v3H6Z${disc(8, 11.5, 2.5)}${disc(16, 11.5, 2.5)}`,
  },
  chilled: { line: "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.5l3 2.5 3-2.5M9 20.5l3-2.5 3 2.5" },
  rooted: {
    solid: "M10 1h5q-1 8 2 11 6 1 6 8-3-4-8-4 3 3 2 7-2-4-5-5-1 3-5 5 0-4 2-7-5 0-8 4 0-7 7-8 3-3 2-11Z",
  },
  caged: { line: "M3.5 21V11C3.5 0 20.5 0 20.5 11v10ZM9 4v17M15 4v17M4 12h16" },
  stunned: { line: "M12 12a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7 7 0 0 1 14 0 9.5 9.5 0 0 1-18.5 3" },
  weakened: { solid: "M12 23l9-8v-5l-9 7-9-7v5ZM12 14l9-8V1l-9 7-9-7v5Z" },
  muted: { solid: star(5, 8, 3.8), line: `${disc(12, 12, 10.5)}M4.5 19.5l15-15` },
};

const terrains = {
  fire: { solid: "M3 19Q0 13 5 8q0 4 3 4-1-7 4-11 0 7 4 10l3-5q6 7 2 13Z", line: "M2 22h20" },
  water: { solid: `${drop}M7 14q0 6 6 6v-2q-4 0-4-4Z` },
  ice: { solid: "M12 1l4 6-2 15h-4L8 7ZM1.5 9l5 3 2 10H5ZM22.5 9l-5 3-2 10H19Z" },
  brambles: {
    solid: "M4 17 1 11l6 2ZM8 12V5l4 5ZM13 8l1-7 3 6ZM7 17l7 3-4-7ZM13 12l7 3-3-7Z",
    line: "M3 22Q7 10 22 5",
  },
  smoke: { line: "M5 21c-5-6 5-9 0-15M12 22c-6-8 6-12 0-20M19 21c-5-6 5-9 0-15" },
  spores: {
    solid: `M2 13C2-1 22-1 22 13Z${disc(8, 8.5, 1.8)}${disc(15, 7, 1.8)}M9.5 14.5h5L16 22H8Z${disc(3.5, 18, 1.5)}${disc(20.5, 18, 1.5)}`,
  },
  chasm: { solid: "M1 5h7l3 5-3 3 4 9H1ZM23 5h-7l-1 5-2 3 1 9h9Z" },
};

const play = {
  heart: { solid: heart },
  walk: { solid: boot },
  strike: {
    solid: "M22 2l-.5 4.5L9 18l-3-3L17.5 2.5ZM2 2l4.5.5L11 7l-4 4-4.5-4.5ZM17 13l2 2-4 4-2-2Z",
    line: "M3 14l7 7M6 18l-3 3M21 14l-7 7M18 18l3 3",
  },
  disarm: { line: `${disc(6, 18, 3)}${disc(18, 18, 3)}M8 15 18 2.5M16 15 6 2.5` },
  die: {
    solid: `M6 2h12q4 0 4 4v12q0 4-4 4H6q-4 0-4-4V6q0-4 4-4Z${disc(7, 7, 2)}${disc(12, 12, 2)}${disc(17, 17, 2)}${disc(17, 7, 2)}${disc(7, 17, 2)}`,
  },
  rune: { solid: "M12 7l3.5 5-3.5 5-3.5-5Z", line: "M12 1.5l9 5.2v10.6l-9 5.2-9-5.2V6.7Z" },
  raised: { solid: "M12 3l10 4.5-10 4.5L2 7.5ZM2 9.5l9.2 4.2V22L2 17.5ZM22 9.5l-9.2 4.2V22l9.2-4.5Z" },
  talent: { solid: star(5, 11.5, 5.2) },
  cards: { solid: "M10 2l13 3-4 17-13-3ZM14.5 7.5 11.5 11l2 5.5 4-4ZM1 6l7-2.5-3.6 15Z" },
  hourglass: {
    solid: "M7 20q1-4 5-5 4 1 5 5ZM9 7h6l-3 4Z",
    line: "M4 2h16M4 22h16M6 2c0 12 12 8 12 20M18 2C18 14 6 10 6 22",
  },
  rubis: { solid: flame },
  myrtille: { solid: moon },
  crown: { solid: "M3 17 1 5l6.5 5L12 2l4.5 8L23 5l-2 12ZM3 18.5h18V22H3Z" },
};

const controls = {
  undo: { line: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4" },
  skip: { solid: "M3 3l13 9-13 9ZM17 3h4v18h-4Z" },
  hurry: { solid: "M2 4l10 8-10 8ZM12 4l11 8-11 8Z" },
  camera: { solid: `M2 6h5l2-3h6l2 3h5v15H2Z${disc(12, 13, 5)}${disc(12, 13, 2.8)}` },
  log: { solid: "M5 2h17v5h-3v12q0 3-3 3H2v-5h3ZM8 6v2h8V6ZM8 10v2h8v-2ZM8 14v2h5v-2Z" },
  options: { solid: disc(8, 5, 3) + disc(16, 12, 3) + disc(10, 19, 3), line: "M2 5h20M2 12h20M2 19h20" },
  help: { solid: disc(12, 20.5, 1.8), line: "M6.5 8C6.5 0 19 1 17.5 8.5 17 11.5 12 11 12 15.5" },
  home: { solid: "M12 2l11 10h-3v10h-5.5v-7h-5v7H4V12H1Z" },
  left: { line: "M15 4l-8 8 8 8" },
  right: { line: "M9 4l8 8-8 8" },
  plus: { line: "M12 4v16M4 12h16" },
  minus: { line: "M4 12h16" },
  computer: {
    solid: `M3 7h18v15H3Z${disc(8.5, 13, 2.2)}${disc(15.5, 13, 2.2)}M8 17.5h8V19H8Z${disc(12, 2.5, 2)}`,
    line: "M12 3v4",
  },
  people: {
    solid: `${disc(8, 7, 4)}${disc(18, 8, 3.2)}M1 21c0-11 14-11 14 0ZM16.5 21q0-5-2-7c5-3 8.5 1 8.5 7Z`,
  },
};

const weather = {
  rain: { solid: cloud, line: "M7 18l-1 4M12.5 18l-1 4M18 18l-1 4" },
  fog: { line: "M5 5h14M2 10h12m4 0h4M2 15h3m4 0h13M5 20h13" },
  wind: { line: "M2 9h10a3.2 3.2 0 1 0-3-4.5M2 13.5h16.5A3.2 3.2 0 1 0 17 7.5M2 18h10c4 0 4 5 0 4" },
};

export const iconPaths = {
  ...families,
  ...statuses,
  ...terrains,
  ...play,
  ...controls,
  ...weather,
} satisfies Record<string, IconPaths>;

export type IconName = keyof typeof iconPaths;
