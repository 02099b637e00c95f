import type { Member } from "games/gardiens/web/gallery/cast";
import { galleryTexts as texts } from "games/gardiens/web/gallery/texts";
import type { Studio } from "games/gardiens/web/module/studio";
import type { Era } from "games/gardiens/web/module/types";
import { styleNames } from "games/gardiens/web/theme/era";
import { Icon } from "games/gardiens/web/theme/icon";
import { Portrait } from "games/gardiens/web/theme/portrait";
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { inLanguage } from "web/language";

/** In CSS pixels. */
const figureSize = 128;

function useHasBeenSeen(element: RefObject<HTMLElement>): boolean {
  const [hasBeenSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return hasBeenSeen;
}

interface CardProps {
  studio: Studio;
  member: Member;
  eras: readonly Era[];
}

export function MemberCard({ studio, member: { kind, character, level, name, role }, eras }: CardProps) {
  const card = useRef<HTMLLIElement>(null);
  const hasBeenSeen = useHasBeenSeen(card);
  return (
    <li ref={card} class="panel member">
      <div class="stages">
        {eras.map((era) => {
          const film = hasBeenSeen
            ? studio.film({ kind: "parade", character, level }, era, figureSize)
            : undefined;
          return (
            <div
              key={era}
              class="stage"
              data-era={era}
              role="img"
              aria-busy={!film}
              aria-label={texts.inStyle(inLanguage(name), styleNames[era])}
            >
              <Portrait film={film} size={figureSize} scale={3} />
              <span class="stage-name" aria-hidden="true">
                {styleNames[era]}
              </span>
            </div>
          );
        })}
      </div>
      <h3>{inLanguage(name)}</h3>
      {kind === "guardians" && (
        <span class="member-level" role="img" aria-label={texts.level(level)}>
          {Array.from({ length: level }, (_, star) => (
            <Icon key={star} name="star" />
          ))}
        </span>
      )}
      <p>{inLanguage(role)}</p>
    </li>
  );
}
