// Line icons on a grid of 24.
const outlines = {
  brush: "M20 4c-4 1-8 5-10 9l2 2c4-2 7-7 8-11ZM9 14c-4 0-2 5-6 6 4 1 8 0 8-4",
  eraser: "M9 20 4 15 14 5l6 6-9 9H9Zm-1-9 6 6m-3 3h9",
  line: "M5 19 19 5M4 18l2 2M18 4l2 2",
  box: "M4 6h16v12H4Z",
  oval: "M3 12a9 7 0 1 0 18 0 9 7 0 1 0-18 0",
  flood: "m9 3 8 8-7 7-7-7 6-6M3 11h14m3 4c-1 2-2 3-2 4a2 2 0 0 0 4 0c0-1-1-2-2-4",
  spawn: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0m5-2v1m6-1v1m-6 4c2 2 4 2 6 0",
  cherry: "M5 16a5 5 0 1 0 10 0 5 5 0 1 0-10 0m5-4c0-4 2-7 6-9 0 3 2 5 5 5 0-3-2-5-5-5",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
  undo: "M9 5 4 10l5 5m-5-5h11a5 5 0 0 1 0 10h-4",
  redo: "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h4",
  back: "m14 5-7 7 7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  whole: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  remove: "m6 6 12 12M18 6 6 18",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8Z",
  export: "M12 4v11m-4-4 4 4 4-4M4 16v4h16v-4",
  install: "M3 20h18M5 20v-7h14v7M8 13V9h8v4m-4-4V5",
  play: "M7 4v16l13-8Z",
  sound: "m5 12 5 5 9-10",
  errors: "M12 4 2 20h20Zm0 6v4m0 3v.1",
  advice: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-1v5m0-8v.1",
};

export type GlyphName = keyof typeof outlines;

export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}

interface GlyphButtonProps {
  glyph: GlyphName;
  label: string;
  onClick: () => void;
  shortcut?: string;
  /** The label is written beside the icon, where there is room. */
  isWorded?: boolean;
  isPressed?: boolean;
  disabled?: boolean;
  class?: string;
}

export function GlyphButton({
  glyph,
  label,
  onClick,
  shortcut,
  isWorded,
  isPressed,
  disabled,
  ...rest
}: GlyphButtonProps) {
  return (
    <button
      type="button"
      class={`button glyph-button ${rest.class ?? ""}`}
      aria-label={label}
      aria-pressed={isPressed}
      title={shortcut ? `${label} (${shortcut})` : label}
      disabled={disabled}
      onClick={onClick}
    >
      <Glyph name={glyph} />
      {isWorded && <span>{label}</span>}
    </button>
  );
}
