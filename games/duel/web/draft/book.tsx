// The grimoire, open at one sorcerer.
import { useSignal } from "@preact/signals";
import { Icon } from "games/duel/web/art/icon";
import { CardFace, Sheet } from "games/duel/web/cards/card";
import { texts } from "games/duel/web/draft/texts";
import type { FigureSheet, Side } from "games/duel/web/module/types";
import { Portrait } from "games/duel/web/scene/portrait";
import { words } from "games/duel/web/texts";
import { inLanguage } from "web/language";
import "./book.css";

function Likeness({ sheet, side }: { sheet: FigureSheet; side: Side }) {
  return (
    <div class="likeness">
      <div class="niche">
        <Portrait figure={sheet.id} side={side} isBust={false} />
      </div>
      <div class="biography">
        <h2>{inLanguage(sheet.name)}</h2>
        <p class="epithet">{inLanguage(sheet.title)}</p>
        <p class="numbers">
          <span title={words.life}>
            <Icon name="heart" /> {sheet.life}
          </span>
          <span>
            <Icon name="walk" /> {words.stride} {sheet.stride}
          </span>
        </p>
        {sheet.talent && (
          <p class="talent">
            <b>
              <Icon name="talent" /> {inLanguage(sheet.talent.name)}
            </b>
            {inLanguage(sheet.talent.rule)}
          </p>
        )}
        <p class="advice">{inLanguage(sheet.advice)}</p>
      </div>
    </div>
  );
}

/** A card that is pointed at, focused or tapped lays its sheet over the left page. */
export function Book({ sheet, side }: { sheet: FigureSheet; side: Side }) {
  const read = useSignal<string | null>(null);
  const show = (card: string | null) => () => {
    read.value = card;
  };
  return (
    <article class="book" aria-live="polite">
      <div class="leaf card">
        {read.value ? <Sheet id={read.value} /> : <Likeness sheet={sheet} side={side} />}
      </div>
      <div class="leaf card">
        <h3>
          {texts.deck}
          <small>
            <Icon name="cards" /> {texts.starting}
          </small>
        </h3>
        <ul class="deck" style={{ "--columns": Math.max(4, Math.ceil(sheet.deck.length / 2)) }}>
          {sheet.deck.map(({ card, copies, isStarting }) => (
            <li key={card}>
              <button
                type="button"
                onPointerEnter={({ pointerType }) => pointerType === "mouse" && show(card)()}
                onPointerLeave={({ pointerType }) => pointerType === "mouse" && show(null)()}
                onFocus={show(card)}
                onClick={show(card)}
                onBlur={show(null)}
              >
                <CardFace id={card} />
              </button>
              <span class="deck-marks">
                {isStarting && <Icon name="cards" />}
                {copies > 1 && `×${copies}`}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </article>
  );
}
