// The album of the game's cards, and the way in for a player's own.

import { useApp } from "games/camping/web/app";
import { CardFace } from "games/camping/web/cards/card_face";
import { CardTray } from "games/camping/web/cards/card_tray";
import { Deck } from "games/camping/web/cards/deck";
import { cardTexts } from "games/camping/web/cards/texts";
import type { Card, Content } from "games/camping/web/module/types";
import { deckChoices, options } from "games/camping/web/store/options";
import { forgetOwnCards, ownCards } from "games/camping/web/store/own_cards";
import { Choice } from "games/camping/web/theme/choice";
import { useMemo, useRef } from "preact/hooks";
import { inLanguage } from "web/language";
import { saveFile } from "web/save_file";
import { takePicked, useFileDrop } from "web/ui/chosen_files";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";

/** One card of each category, to be edited. */
function saveExample({ cards }: Content): void {
  const firsts = cards.filter((card) => card === cards.find(({ category }) => category === card.category));
  const plain = firsts.map((card) => ({
    ...card,
    title: inLanguage(card.title),
    text: inLanguage(card.text),
  }));
  saveFile(
    "cartes.json",
    new Blob([JSON.stringify({ format: 1, cards: plain }, null, 2)], { type: "application/json" }),
  );
}

function Album({ cards, isOwn = false }: { cards: Card[]; isOwn?: boolean }) {
  const deck = new Deck(useApp().content, cards, isOwn ? 0 : cards.length);
  return (
    <ul class="album">
      {deck.cards.map((card, index) => (
        <li key={index}>
          <CardFace card={card} />
        </li>
      ))}
    </ul>
  );
}

function Finding({ tray }: { tray: CardTray }) {
  const finding = tray.finding.value;
  if (!finding) return null;
  if (typeof finding === "string") return <p class="warning">{cardTexts[finding]}</p>;
  return (
    <>
      {finding.errors.length > 0 && <p class="warning">{cardTexts.refused}</p>}
      <ProblemList report={finding} />
    </>
  );
}

function KeptCards() {
  const kept = ownCards.value;
  if (!kept?.cards.length) return null;
  const labels = { mixed: cardTexts.mixed, own: cardTexts.ownOnly, game: cardTexts.game };
  return (
    <section class="kept-cards" aria-label={cardTexts.own}>
      <h3 role="status">{cardTexts.kept(kept.cards.length, kept.file)}</h3>
      {!ownCards.isKept && <p class="warning">{cardTexts.notKept}</p>}
      <div class="row">
        <Choice
          legend={cardTexts.playWith}
          class="chips"
          values={deckChoices}
          chosen={options.value.deck}
          onChoose={(deck) => options.change({ deck })}
        >
          {(deck) => labels[deck]}
        </Choice>
        <button type="button" class="button danger" onClick={forgetOwnCards}>
          {cardTexts.forget}
        </button>
      </div>
      <Album cards={kept.cards} isOwn />
    </section>
  );
}

export function CardsDialog({ onClose }: { onClose: () => void }) {
  const { camping, content } = useApp();
  const tray = useMemo(() => new CardTray(camping, content), [camping, content]);
  const isOver = useFileDrop((files) => void tray.add(files));
  const picker = useRef<HTMLInputElement>(null);
  const { pictureExtensions, pictureKilobytes } = content.limits;
  return (
    <Dialog title={cardTexts.title} class="cards-dialog" onClose={onClose}>
      <details open={isOver || undefined}>
        <summary class="button">{cardTexts.addOwn}</summary>
        <section class={`drop-zone ${isOver ? "is-over" : ""}`}>
          <div>
            <h3>{cardTexts.own}</h3>
            <p>{cardTexts.howTo(pictureExtensions.join(", "), pictureKilobytes)}</p>
          </div>
          <div class="row">
            <button type="button" class="button primary" onClick={() => picker.current?.click()}>
              {cardTexts.choose}
            </button>
            <button type="button" class="button" onClick={() => saveExample(content)}>
              {cardTexts.example}
            </button>
          </div>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget }) => void tray.add(takePicked(currentTarget))}
          />
        </section>
      </details>
      <div class="finding" role="alert">
        <Finding tray={tray} />
      </div>
      <KeptCards />
      <h3>{cardTexts.builtIn(content.cards.length)}</h3>
      <Album cards={content.cards} />
    </Dialog>
  );
}
