import { ToolIcon } from "games/gardiens/web/workshop/frame/icons";
import type { Version } from "games/gardiens/web/workshop/frame/workbook";
import type { SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { words } from "games/gardiens/web/workshop/hearing/texts";

interface ListenButtonsProps {
  desk: SoundDesk;
  /** For those who cannot see what they are beside. */
  what: string;
  /** Left out for a sound that cannot be stopped. */
  isPlaying?(version: Version): boolean;
  onListen(version: Version): void;
}

/** To what is shown and, once something is edited, to what is stored. */
export function ListenButtons({ desk, what, isPlaying, onListen }: ListenButtonsProps) {
  const versions = desk.versions.value.slice(0, desk.book.changedPaths.value.length > 0 ? 2 : 1);
  return (
    <span class="listen">
      {versions.map((version, index) => {
        const label = index === 0 ? words.listen : words.listenBefore;
        return (
          <button
            key={version}
            type="button"
            class="button"
            aria-label={`${label}, ${what}`}
            aria-pressed={isPlaying?.(version)}
            onClick={() => onListen(version)}
          >
            {index === 0 && <ToolIcon name={isPlaying?.(version) ? "stop" : "play"} />} {label}
          </button>
        );
      })}
    </span>
  );
}
