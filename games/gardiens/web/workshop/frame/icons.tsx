const outlines = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4",
  reset: "M5 5v5h5M5.5 10a7 7 0 1 1 0 5",
  plus: "M12 5v14M5 12h14",
  cross: "m6 6 12 12M18 6 6 18",
  up: "m6 14 6-6 6 6",
  down: "m6 10 6 6 6-6",
  back: "m14 6-6 6 6 6",
  minus: "M5 12h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  file: "M6 3h8l5 5v13H6zm6.5 8v6m-3-3h6",
  folder: "M3 19V5h6l2 3h10v11z",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  disk: "M4 4h13l3 3v13H4zm4 0v5h7V4M8 20v-6h8v6",
  stop: "M6 6h12v12H6z",
  play: "M7 4v16l13-8z",
  good: "m5 13 4 4L19 7",
  warning: "M12 4 3 20h18zm0 6v4m0 3v.1",
  bad: "M9 3h6l6 6v6l-6 6H9l-6-6V9zm0 6 6 6m0-6-6 6",
};

export type ToolIconName = keyof typeof outlines;

export function ToolIcon({ name }: { name: ToolIconName }) {
  return (
    <svg class="tool-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: ToolIconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled = false, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={label}
      title={label}
      {...{ disabled, onClick }}
    >
      <ToolIcon name={icon} />
    </button>
  );
}
