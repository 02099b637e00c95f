import { useSignal } from "@preact/signals";
import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import { CardFace, Sheet } from "games/duel/web/cards/card";
import { texts } from "games/duel/web/help/texts";
import type { Family } from "games/duel/web/module/types";
import { inLanguage } from "web/language";

function Holders({ card }: { card: string }) {
  const { figures } = useApp().grimoire.content;
  const holders = figures.filter(({ deck }) => deck.some((held) => held.card === card));
  return (
    <p class="hint">
      <b>{texts.heldBy}</b> {holders.map(({ name }) => inLanguage(name)).join(", ")}
    </p>
  );
}

export function CardGallery() {
  const { grimoire } = useApp();
  const { cards, glossary } = grimoire.content;
  const families = Object.keys(glossary.families) as Family[];
  const wanted = useSignal<Family | null>(null);
  const chosen = useSignal<string | null>(null);
  const shown = families
    .filter((family) => family === (wanted.value ?? family))
    .flatMap((family) => cards.filter((card) => card.family === family));
  const read = shown.find(({ id }) => id === chosen.value) ?? shown[0];
  return (
    <div class="card-gallery">
      <fieldset class="family-filter" aria-label={texts.family}>
        {[null, ...families].map((family) => (
          <button
            key={family}
            type="button"
            class={`button ${family ?? ""}`}
            aria-label={family ? inLanguage(glossary.families[family]) : texts.everyFamily}
            title={family ? inLanguage(glossary.families[family]) : undefined}
            aria-pressed={family === wanted.value}
            onClick={() => {
              wanted.value = family;
            }}
          >
            {family ? <Icon name={family} /> : texts.everyFamily}
          </button>
        ))}
      </fieldset>
      <ul key={wanted.value} class="card-shelf">
        {shown.map(({ id }) => (
          <li key={id}>
            <button
              type="button"
              aria-pressed={id === read?.id}
              onClick={() => {
                chosen.value = id;
              }}
            >
              <CardFace id={id} />
            </button>
          </li>
        ))}
      </ul>
      {read && (
        <div class="card-reading" aria-live="polite">
          <Sheet id={read.id} />
          <Holders card={read.id} />
        </div>
      )}
    </div>
  );
}
