import { type IconName, type IconPaths, iconPaths } from "games/duel/web/art/icon_paths";

export type { IconName };

/** 1em square, in the colour of the text. Families, statuses and terrains go by their ids. */
export function Icon({ name }: { name: IconName }) {
  const { solid, line }: IconPaths = iconPaths[name];
  return (
    <svg class="icon" viewBox="0 0 24 24" width="1em" height="1em" aria-hidden="true">
      {solid && <path d={solid} fill="currentColor" fill-rule="evenodd" />}
      {line && (
        <path
          d={line}
          fill="none"
          stroke="currentColor"
          stroke-width="2.3"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      )}
    </svg>
  );
}
