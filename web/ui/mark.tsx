// The signs that are the same in every game, drawn on a square of 24.
const speaker = "M3 9.5h4l5-5v15l-5-5H3z";

const strokes = {
  shelf: "M3.5 4.5h6v6h-6zM3.5 15h6v6h-6zM14 15h6v6h-6zM17 2.5l4.2 4.2-4.2 4.2-4.2-4.2z",
  options: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: `${speaker}M16 9q2 3 0 6M19 6q4 6 0 12`,
  silence: `${speaker}M16.5 9.5l5 5M21.5 9.5l-5 5`,
};

export function Mark({ name }: { name: keyof typeof strokes }) {
  return (
    <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
