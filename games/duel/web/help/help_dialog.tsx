// The rule book, and the grimoire of all the sorcerers and cards.
import { useSignal } from "@preact/signals";
import { Icon, type IconName } from "games/duel/web/art/icon";
import { CardGallery } from "games/duel/web/help/card_gallery";
import { Controls, Glossary, Topics } from "games/duel/web/help/chapters";
import { SorcererGallery } from "games/duel/web/help/sorcerer_gallery";
import { chapterNames, texts } from "games/duel/web/help/texts";
import { words } from "games/duel/web/texts";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Dialog } from "web/ui/dialog";
import "./help.css";

type Chapter = keyof typeof chapterNames;

const chapters: Record<Chapter, { icon: IconName; Page(props: { sorcerer?: string }): JSX.Element }> = {
  duel: {
    icon: "crown",
    Page: () => <Topics ids={["camps", "ritual", "victory", "points", "hands", "walking"]} />,
  },
  spells: {
    icon: "attack",
    Page: () => <Topics ids={["families", "sight", "raised", "damage", "familiars", "lasting"]} />,
  },
  secrets: { icon: "trap", Page: () => <Topics ids={["traps", "corners", "disarming", "reactions"]} /> },
  glossary: { icon: "fire", Page: Glossary },
  controls: { icon: "camera", Page: Controls },
  sorcerers: { icon: "people", Page: SorcererGallery },
  cards: { icon: "cards", Page: CardGallery },
};

/** With a `sorcerer`, it opens at that one's page. */
export function HelpDialog({ sorcerer, onClose }: { sorcerer?: string; onClose(): void }) {
  const open = useSignal<Chapter>(sorcerer ? "sorcerers" : "duel");
  const group = useId();
  const { Page } = chapters[open.value];
  return (
    <Dialog class="help" title={words.help} onClose={onClose}>
      <fieldset class="choices help-chapters" aria-label={texts.contents}>
        {(Object.keys(chapters) as Chapter[]).map((id) => (
          <label key={id} class="button">
            <input
              type="radio"
              name={group}
              checked={id === open.value}
              onChange={() => {
                open.value = id;
              }}
            />
            <Icon name={chapters[id].icon} />
            {chapterNames[id]}
          </label>
        ))}
      </fieldset>
      <Page key={open.value} sorcerer={sorcerer} />
    </Dialog>
  );
}
