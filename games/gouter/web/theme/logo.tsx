// The game's name in fat felt strokes. It needs no typeface and no style sheet, so the shelf stays light.
const ink = "#2b1a24";

/** About 44 wide and 60 high. */
const strokes: Record<string, string> = {
  A: "M1 59 22 2l22 57M11 43l23-1",
  D: "M4 3l1 55q37 0 37-28T4 3",
  E: "M38 3 6 4l1 54 33-1M7 30l24-1",
  G: "M39 9Q31 0 20 2 2 7 2 32q1 26 21 27 19-1 19-23l-15 1",
  M: "M-4 59 0 3l20 35L40 3l5 56",
  N: "M3 59V3l37 55 1-56",
  O: "M22 2Q2 4 2 31q1 27 20 28 20-1 20-29Q41 3 22 2",
  R: "M4 59 3 4q37-6 35 15Q36 34 10 33l30 26",
  T: "M0 4l44-2M22 4l1 55",
  Û: "M3 12v26q2 21 19 21 18-1 19-22V11M11-13l11-10 11 10",
};
const words = [
  { letters: "GOÛTER", colors: ["#ffd23f", "", "#4db8f0", "#7ad65c", "#ff8fab", "#b98af0"] },
  { letters: "MAGEDDON", colors: ["#f0384f", "#ff7a2f"] },
];
const pitch = 58;
const cherry = "M22 10C4-2-9 14-8 34s14 31 30 31 31-11 31-32S39-2 22 10";
const stalk = "M22 12q-2-24 10-36";

function Letter({ letter, color }: { letter: string; color: string | undefined }) {
  if (!color) {
    return (
      <>
        <path d={cherry} fill="#e8314a" stroke={ink} stroke-width="5.5" />
        <path d={stalk} stroke={ink} stroke-width="13" />
        <path d={stalk} stroke="#5cc04a" stroke-width="4" />
        <path d="M3 31q0-12 9-14" stroke="#fff" stroke-width="5" />
      </>
    );
  }
  const d = strokes[letter];
  return (
    <>
      <path d={d} stroke={ink} stroke-width="26" />
      <path d={d} stroke={color} stroke-width="15" />
      <path
        d={d}
        stroke="#fff9"
        stroke-width="3.5"
        stroke-dasharray="13 7 1 90"
        transform="translate(-2 -2)"
      />
    </>
  );
}

/** Sized by its parent's font. `isStacked` puts it on two lines. */
export function Logo({ isStacked = false }: { isStacked?: boolean }) {
  const letters = words.flatMap(({ letters, colors }, line) =>
    [...letters].map((letter, index) => {
      const x = (index + (isStacked ? 1 - line : line * 6.15)) * pitch;
      const y = (isStacked ? line * 82 : 0) + (index % 2) * 4;
      const transform = `translate(${x} ${y}) rotate(${[-5, 3, -2, 5][(index + line) % 4]} 22 30)`;
      return { letter, color: colors[index % colors.length], transform };
    }),
  );
  const [width, height] = isStacked ? [506, 222] : [864, 140];
  return (
    <svg
      role="img"
      aria-label="Goûtermageddon"
      viewBox={`-30 -48 ${width} ${height}`}
      width={`${width / 140}em`}
      height={`${height / 140}em`}
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {letters.map(({ letter, color, transform }) => (
        <path
          key={transform}
          d={strokes[letter] + (color ? "" : stalk)}
          transform={transform}
          stroke="#fff8e6"
          stroke-width="42"
        />
      ))}
      {letters.map(({ letter, color, transform }) => (
        <g key={transform} transform={transform}>
          <Letter letter={letter} color={color} />
        </g>
      ))}
    </svg>
  );
}
