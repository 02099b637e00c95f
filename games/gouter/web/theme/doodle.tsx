// The interface's small signs, each a few strokes of the pen on a square of 24.
const mouse = "M12 2c-5 0-7 3-7 8v4c0 5 3 8 7 8s7-3 7-8v-4c0-5-2-8-7-8zM5 11h14M12 2v9";

const strokes = {
  left: "M20 12.5q-8-1-16-.5M11 5l-7 7 7 7",
  right: "M4 12.5q8-1 16-.5M13 5l7 7-7 7",
  up: "M12.5 20q-1-8-.5-16M5 11l7-7 7 7",
  down: "M12.5 4q-1 8-.5 16M5 13l7 7 7-7",
  jump: "M5 11l7-7.5 7 7.5M6 17l6-6 6 6M8 21.5h8",
  attack: "M12 2l2.5 6L21 5.5 17.5 12l4.5 5-6.5-.5L12 22l-2.5-6L3 18l3.5-6L2.5 7 9 8z",
  special: "M14 2 5 13.5h6L9.5 22 19 9.5h-6z",
  flaw: "M12 3 2.5 20.5q9.5 1 19 0zM12 10v4M12 17.3v.1",
  tick: "M4 13l5.5 6Q14 10 21 5",
  cross: "M5 5q7 6 14 14M19 4.5Q12 12 5 19",
  plus: "M4 12.3q8-.8 16-.3M12 4q.6 8 0 16",
  minus: "M4 12.3q8-.8 16-.3",
  menu: "M4 6q8-1 16 0M4 12q8 1 16 0M4 18.5q8-1 16-.5",
  gear: "M12 9a3 3 0 1 0 .1 0M12 5a7 7 0 1 0 .1 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2",
  sliders: "M3 6.5h18M3 17.5h18M9 3v7M16 14v7",
  help: "M6.5 8q0-5 5.5-5t5.5 4.5q0 3-5.5 5v3.5M12 20.8v.1",
  home: "M2.5 12 12 3l9.5 9M5.5 10v10.5h13V10M12 20v-5",
  pencil: "M4 20l1-5L16.5 3.5l4 4L9 19zM14 6.5l3.5 3.5",
  face: "M12 2.5a9.5 9.5 0 1 0 .1 0M8.5 9v1.5M15.5 9v1.5M8 14.5q4 4 8 0",
  friends: "M9 4a3.6 3.6 0 1 0 .1 0M2.5 20.5q0-6.5 6.5-6.5t6.5 6.5zM19 6v7M15.5 9.5h7",
  robot: "M4 8h16v12.5H4zM12 8V3M9 12.5v1M15 12.5v1M10 17h4",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 10.5a1.5 1.5 0 1 0 .1 0",
  fullScreen: "M3 9V3.5h6M15 3.5h6V9M21 15v5.5h-6M9 20.5H3V15",
  pad: "M7 6h10q4 0 5 10 0 4-3 3l-3-3H8l-3 3q-3 1-3-3Q3 6 7 6zM8 11h.1M16 11h.1",
  mouse,
  leftClick: `${mouse}M9.5 4v6M7 6v4`,
  rightClick: `${mouse}M14.5 4v6M17 6v4`,
};

export type DoodleName = keyof typeof strokes;

export function Doodle({ name }: { name: DoodleName }) {
  return (
    <svg class="doodle" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

export function Tick() {
  return (
    <span class="tick">
      <Doodle name="tick" />
    </span>
  );
}

/** A square button that shows only its sign. */
export function DoodleButton(props: {
  name: DoodleName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}) {
  const { name, label, ...rest } = props;
  return (
    <button type="button" class="button square" aria-label={label} title={label} {...rest}>
      <Doodle name={name} />
    </button>
  );
}
