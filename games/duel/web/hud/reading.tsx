// What is on the cell under the pointer, and what a click there would do and cost.
import { useSignalEffect } from "@preact/signals";
import { useApp } from "games/duel/web/app";
import { Icon, type IconName } from "games/duel/web/art/icon";
import { texts } from "games/duel/web/hud/texts";
import type { Click, Piece, Reading, Site } from "games/duel/web/module/types";
import { words } from "games/duel/web/texts";
import { useRef } from "preact/hooks";
import { isTouch } from "web/device";
import { inLanguage, type Text } from "web/language";
import "./reading.css";

const margin = 6;

interface Fact {
  icon: IconName;
  name: string;
  /** How many, how long, whose. */
  note?: string;
  detail?: Text;
}

const siteName = (site: Site) =>
  site === "rune" ? texts.rune : texts.sanctum(site === "rubis-sanctum" ? words.rubis : words.myrtille);

function useFactsOfPiece(piece: Piece | null): Fact[] {
  const { grimoire } = useApp();
  if (!piece) return [];
  const { talent, blow } = grimoire.figure(piece.form ?? piece.figure);
  const facts = piece.statuses.map(({ id, count }): Fact => {
    const { rule } = grimoire.content.glossary.statuses[id];
    return { icon: id, name: grimoire.statusName(id), note: String(count), detail: rule };
  });
  if (talent) facts.unshift({ icon: "talent", name: inLanguage(talent.name), detail: talent.rule });
  if (blow) facts.push({ icon: "strike", name: words.blow, detail: blow });
  if (piece.reaction)
    facts.push({ icon: "reaction", name: texts.waiting(grimoire.cardName(piece.reaction)) });
  else if (piece.secrets > 0) facts.push({ icon: "cards", name: texts.secrets(piece.secrets) });
  return facts;
}

function useFactsOfCell({ traps, omens, terrain, isRaised, site }: Reading): Fact[] {
  const { grimoire } = useApp();
  const { terrains, raisedCell } = grimoire.content.glossary;
  const facts = traps.map(({ card, owner, threshold, isHidden }): Fact => {
    const notes = [
      words[owner],
      texts.threshold(threshold ? `${threshold}+` : "?"),
      isHidden && texts.hidden,
    ];
    const note = notes.filter(Boolean).join(", ");
    return { icon: "trap", name: grimoire.cardName(card), note, detail: grimoire.card(card).keyPhrase };
  });
  for (const { card, owner } of omens) {
    const note = `${words[owner]}, ${texts.omen}`;
    facts.push({
      icon: "hourglass",
      name: grimoire.cardName(card),
      note,
      detail: grimoire.card(card).keyPhrase,
    });
  }
  if (terrain) {
    const { name, rule } = terrains[terrain.id];
    const note = terrain.turnsLeft > 0 ? texts.turnsLeft(terrain.turnsLeft) : undefined;
    facts.push({ icon: terrain.id, name: inLanguage(name), note, detail: rule });
  }
  if (isRaised) facts.push({ icon: "raised", name: texts.raised, detail: raisedCell });
  if (site) facts.push({ icon: "rune", name: siteName(site), detail: texts.siteRule });
  return facts;
}

function Outcome({ click: { action, cost, refusal, trapsMet, wins } }: { click: Click }) {
  const { grimoire } = useApp();
  const price = cost === null ? "" : ` · ${words.points(cost)}`;
  if (refusal) return <p class="tip-action warning">{grimoire.refusal(refusal) + price}</p>;
  return (
    <p class="tip-action">
      <b>{texts[action] + price}</b>
      {trapsMet > 0 && action !== "gamble" && <span class="warning">{texts.trapsMet(trapsMet)}</span>}
      {wins && <span class="tip-wins">{texts.wins}</span>}
      {isTouch.value && action !== "activate" && <small>{texts.tapAgain}</small>}
    </p>
  );
}

/** On a cell without a piece, the first fact's name is the tip's heading. */
function FactLine({
  fact: { icon, name, note, detail },
  isNamed,
  isBrief,
}: {
  fact: Fact;
  isNamed: boolean;
  isBrief: boolean;
}) {
  const label = isNamed ? name + (note ? ` (${note})` : "") : note;
  const rule = detail && !isBrief && inLanguage(detail);
  if (!label && !rule) return null;
  return (
    <p class="tip-fact">
      <b>
        <Icon name={icon} /> {label}
      </b>
      {label && rule && " · "}
      {rule}
    </p>
  );
}

function Contents({ reading }: { reading: Reading }) {
  const { grimoire, play } = useApp();
  const { piece, click, coordinate } = reading;
  const table = play.table.value;
  const isActive = click?.action === "activate" && piece?.id === table?.command?.piece;
  const canStudy = !click && piece?.isSorcerer && piece.side !== table?.viewer;
  const facts = [...useFactsOfPiece(piece), ...useFactsOfCell(reading)];
  // While one aims, the board matters more than the small print.
  const isBrief = click !== null && click.action !== "activate";
  const nameOf = ({ figure, form }: Piece) =>
    grimoire.figureName(figure) + (form ? ` (${grimoire.figureName(form)})` : "");
  return (
    <>
      <h2 class={piece?.side}>
        <span class={piece ? "side-name" : ""}>
          {piece ? nameOf(piece) : (facts[0]?.name ?? texts.emptyCell)}
        </span>
        <span class="coordinate">{coordinate}</span>
      </h2>
      {piece && (
        <p class="tip-numbers">
          <span>
            <Icon name="heart" /> {piece.life}/{piece.maxLife}
          </span>
          <span>
            {words.stride} {piece.stride}
          </span>
          {piece.defence > 0 && (
            <span>
              {words.defence} {piece.defence}
            </span>
          )}
        </p>
      )}
      {facts.map((fact, index) => (
        <FactLine key={index} fact={fact} isNamed={piece !== null || index > 0} isBrief={isBrief} />
      ))}
      {click && !isActive && <Outcome click={click} />}
      {canStudy && (
        <p class="tip-action">
          <small>{isTouch.value ? texts.tapToStudy : texts.clickToStudy}</small>
        </p>
      )}
    </>
  );
}

export function Tip() {
  const { play, scene } = useApp();
  const reading = play.reading.value;
  // The mouse rests where the spell is about to burst.
  const isShown = reading && play.table.value?.phase !== "watch";
  const element = useRef<HTMLDivElement>(null);
  // Beside its cell, on the outer side if there is room: the middle of the board stays in sight.
  useSignalEffect(() => {
    const { pointed, cellSize } = scene.glance.value;
    const tip = element.current;
    if (!tip || !pointed) return;
    const { offsetWidth: width, offsetHeight: height } = tip;
    // A spell may reach the cells round its target.
    const gap = (play.reading.peek()?.click?.action === "cast" ? 1.7 : 0.8) * cellSize;
    const left = pointed[0] - gap - width;
    const right = pointed[0] + gap;
    const isLeft = pointed[0] < innerWidth / 2 ? left >= margin : right + width > innerWidth - margin;
    const top = Math.min(
      Math.max(margin, pointed[1] - height / 2 - cellSize / 2),
      innerHeight - margin - height,
    );
    tip.style.translate = `${Math.round(isLeft ? left : right)}px ${Math.round(top)}px`;
  });
  return (
    <div id="reading" aria-live="polite">
      {isShown && (
        <div ref={element} class="plate tip">
          <Contents reading={reading} />
        </div>
      )}
    </div>
  );
}
