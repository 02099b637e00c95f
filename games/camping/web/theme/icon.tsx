const strokes = {
  menu: "M4 6h16M4 12h16M4 18h16",
  tent: "M2 20h20M4 20 14 3M20 20 10 3M9 20l3-6 3 6",
  rules: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1",
  options: "M4 7h16M4 17h16M9 4v6M15 14v6",
  cards: "M10 4h10v14H10zM10 7 4 9l4 12 7-2.5",
};

export function Icon({ name }: { name: keyof typeof strokes }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
