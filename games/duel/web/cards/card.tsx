// A card at rest, and its full sheet.
import { useApp } from "games/duel/web/app";
import { CardArt, CardBack } from "games/duel/web/art/card_art";
import { Icon } from "games/duel/web/art/icon";
import type { CardSheet } from "games/duel/web/module/types";
import { words } from "games/duel/web/texts";
import { inLanguage } from "web/language";
import "./card.css";

/** Longer than these, a text is set smaller. */
const shortName = 14;
const shortPhrase = 22;

/** So that no line parts a number from its word. */
const withNumbersTied = (phrase: string) => phrase.replace(/(\d) | (?=\d+(?:,|$))/g, "$1\u00a0");

/** The gem says the unit to the eye. */
export function Cost({ points }: { points: number }) {
  return (
    <>
      <span class="cost" aria-hidden="true">
        {points}
      </span>
      <span class="visually-hidden">{words.points(points)}</span>
    </>
  );
}

/** It takes its parent's width, and its text follows. */
export function CardFace({ id }: { id: string }) {
  const card = useApp().grimoire.card(id);
  const name = inLanguage(card.name);
  const phrase = withNumbersTied(inLanguage(card.keyPhrase));
  return (
    <span class={`card-face ${card.family}`}>
      <span class="card card-inside">
        <span class="card-picture">
          <CardArt id={id} family={card.family} />
        </span>
        <span class={name.length > shortName ? "card-name long" : "card-name"}>{name}</span>
        <span class={phrase.length > shortPhrase ? "card-phrase long" : "card-phrase"}>{phrase}</span>
      </span>
      <Cost points={card.cost} />
      <span class="card-seal">
        <Icon name={card.family} />
      </span>
    </span>
  );
}

/** What the other side sees of a secret. */
export function FaceDown() {
  return (
    <span class="card-face face-down">
      <span class="card-inside">
        <CardBack />
      </span>
    </span>
  );
}

function Rules({ card }: { card: CardSheet }) {
  const { families } = useApp().grimoire.content.glossary;
  return (
    <>
      <span class="sheet-title">
        <span class="cost">{card.cost}</span>
        <span class="sheet-name">{inLanguage(card.name)}</span>
      </span>
      <span class="sheet-text">
        <span class="sheet-target">
          <b>
            <Icon name={card.family} /> {inLanguage(families[card.family])}
          </b>
          {` · ${inLanguage(card.target)}`}
        </span>
        <span class="sheet-rule">{inLanguage(card.rule)}</span>
        {card.footnotes.length > 0 && (
          <span class="sheet-notes">
            {card.footnotes.map((note, index) => (
              <small key={index}>{inLanguage(note)}</small>
            ))}
          </span>
        )}
      </span>
    </>
  );
}

/** The card's back has the same text, and no picture. */
export function Sheet({ id, isBack = false }: { id: string; isBack?: boolean }) {
  const card = useApp().grimoire.card(id);
  return (
    <span class={`card sheet ${card.family} ${isBack ? "back" : ""}`} role={isBack ? "note" : "tooltip"}>
      {!isBack && (
        <span class="sheet-picture">
          <CardArt id={id} family={card.family} />
        </span>
      )}
      <Rules card={card} />
    </span>
  );
}
