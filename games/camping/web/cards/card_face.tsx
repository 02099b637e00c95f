import { CategoryIcon } from "games/camping/web/art/category_icon";
import type { PicturedCard } from "games/camping/web/cards/deck";
import { cardTexts } from "games/camping/web/cards/texts";
import { inLanguage } from "web/language";

/** Beyond these many letters, the words are set smaller. */
const usualLength = { title: 16, text: 90 };

const shrinkageFor = (words: string, usual: number) => Math.min(1, Math.sqrt(usual / words.length));

export function describeCard({ title, category, value }: PicturedCard): string {
  return `${inLanguage(title)} (${cardTexts[category]} ${value})`;
}

/** As wide as its parent. An attack shows the `stakes` that multiply it. */
export function CardFace({ card, stakes = 1 }: { card: PicturedCard; stakes?: number }) {
  const [title, text] = [inLanguage(card.title), inLanguage(card.text)];
  const shrinkage = {
    "--title-size": shrinkageFor(title, usualLength.title),
    "--text-size": shrinkageFor(text, usualLength.text),
  };
  return (
    <span class={`card card-${card.category}`} style={shrinkage}>
      <span class="card-paper">
        <img class="card-picture" src={card.address} alt="" draggable={false} />
        <span class="card-kind">{cardTexts[card.category]} </span>
        <span class="card-value">
          <CategoryIcon category={card.category} />
          {card.value}
          {card.category === "attaque" && stakes > 1 && <span class="card-stakes">×{stakes}</span>}
        </span>
        <span class="card-title">{title}</span>
        <span class="card-text">{text}</span>
      </span>
    </span>
  );
}
