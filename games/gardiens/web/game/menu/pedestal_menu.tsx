// A pedestal's menu for mouse and keyboard: the guardians to build, or the one that stands there.
import { shortcuts } from "games/gardiens/web/game/input/keys";
import { besideAnchor, useMenuFocus } from "games/gardiens/web/game/menu/placement";
import { Coins, Face, Key, pinnedAt, Stats } from "games/gardiens/web/game/parts";
import type { Choice } from "games/gardiens/web/game/state/choices";
import { usePlay } from "games/gardiens/web/game/state/play";
import { menuTexts as texts } from "games/gardiens/web/game/texts/guardians";
import { wordRefusal } from "games/gardiens/web/game/texts/refusals";
import type { GuardianSheet, Pedestal } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inLanguage } from "web/language";
import "./pedestal_menu.css";

/** Between the pedestal and its menu, in cells: most of the range circle stays in view. */
const menuGap = 2.4;

interface ChoiceButtonProps {
  choice: Choice;
  class: string;
  children: ComponentChildren;
}

/** A refused one stays in reach, to show its ghost and its reason. */
function ChoiceButton({ choice, class: className, children }: ChoiceButtonProps) {
  const { controls } = usePlay();
  const consider = (key: string | null) => () => {
    controls.considered.value = key;
  };
  return (
    <button
      type="button"
      class={`${className} ${controls.refusedChoice.latest === choice.key ? "refused" : ""}`}
      data-choice={choice.key}
      aria-disabled={Boolean(choice.offer?.refusal)}
      onPointerEnter={consider(choice.key)}
      onPointerLeave={consider(null)}
      onFocus={consider(choice.key)}
      onClick={() => controls.choose(choice)}
    >
      {children}
    </button>
  );
}

function BuildMenu() {
  const { match, controls } = usePlay();
  const choices = controls.choices.value.filter((choice) => choice.offer !== undefined);
  const shown = controls.shownChoice.value;
  return (
    <>
      <div class="panel offers">
        {choices.map((choice, index) => {
          const { id, price, refusal } = choice.offer;
          return (
            <ChoiceButton key={id} choice={choice} class="offer">
              <Face id={id} size={62} />
              <span class="offer-name">
                {match.nameOf(id)} <Key name={String(index + 1)} />
              </span>
              {refusal?.code === "not-arrived-yet" ? <Icon name="lock" /> : <Coins amount={price} />}
              <span class="offer-note">
                {refusal ? wordRefusal(refusal) : inLanguage(match.profileOf(id)?.role ?? "")}
              </span>
            </ChoiceButton>
          );
        })}
      </div>
      <div class="sheets">
        {choices.map(({ key, offer }) => (
          <div key={key} class="panel" data-shown={key === shown?.key}>
            <h3>{match.nameOf(offer.id)}</h3>
            <Stats sheet={offer} />
          </div>
        ))}
      </div>
    </>
  );
}

export function GuardianTitle({ id, level }: GuardianSheet) {
  const { match } = usePlay();
  return (
    <header class="guardian-title">
      <Face id={id} level={level} size={72} />
      <h3>{match.nameOf(id, level)}</h3>
      <p>
        {Array.from({ length: level }, (_, star) => (
          <Icon key={star} name="star" />
        ))}{" "}
        {texts.level(level)}
      </p>
    </header>
  );
}

function GuardianChoice({ choice }: { choice: Choice }) {
  if (choice.kind === "build") return null;
  const refusal = choice.offer?.refusal;
  return (
    <ChoiceButton choice={choice} class={`button action ${choice.offer ? "primary" : "stone"}`}>
      <span>
        {texts[choice.kind]} <Key name={shortcuts[choice.kind]} />
        {refusal && <small>{wordRefusal(refusal)}</small>}
      </span>
      {choice.offer ? <Coins amount={choice.offer.price} /> : <Coins amount={choice.refund} gained />}
    </ChoiceButton>
  );
}

function GuardianMenu({ guardian, next }: { guardian: GuardianSheet; next: GuardianSheet | undefined }) {
  const { controls } = usePlay();
  return (
    <div class="panel guardian-menu">
      <GuardianTitle {...guardian} />
      <div class="well">
        <Stats sheet={guardian} next={next} />
      </div>
      {!next && <p class="top-level">{texts.topLevel}</p>}
      {controls.choices.value.map((choice) => (
        <GuardianChoice key={choice.key} choice={choice} />
      ))}
    </div>
  );
}

export function PedestalMenu({ pedestal: { id, at, guardian, offers } }: { pedestal: Pedestal }) {
  const { match, board } = usePlay();
  const menu = useRef<HTMLElement>(null);
  const anchor = board.toScreen(at);
  useLayoutEffect(() => {
    if (!menu.current) return;
    const size = { width: menu.current.offsetWidth, height: menu.current.offsetHeight };
    const path = match.level.path.map((point) => board.toScreen(point));
    Object.assign(
      menu.current.style,
      pinnedAt(besideAnchor(anchor, menuGap * board.cellSize(at), size, path)),
    );
  });
  useMenuFocus(menu, id);

  const label = guardian ? match.nameOf(guardian.id, guardian.level) : texts.chooseGuardian;
  return (
    <section ref={menu} class="pedestal-menu" aria-label={label}>
      {guardian ? <GuardianMenu guardian={guardian} next={offers[0]} /> : <BuildMenu />}
    </section>
  );
}
