// A pedestal's menu for a finger. A first tap shows a choice, and only a second one takes it.
import { GuardianTitle } from "games/gardiens/web/game/menu/pedestal_menu";
import { keptInside, safeArea, useMenuFocus } from "games/gardiens/web/game/menu/placement";
import { Coins, Face, pinnedAt, Stats } from "games/gardiens/web/game/parts";
import type { Choice } from "games/gardiens/web/game/state/choices";
import { usePlay } from "games/gardiens/web/game/state/play";
import { menuTexts as texts } from "games/gardiens/web/game/texts/guardians";
import { wordRefusal } from "games/gardiens/web/game/texts/refusals";
import type { GuardianSheet, Pedestal, Point } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";
import { useRef } from "preact/hooks";
import { inLanguage } from "web/language";
import "./wheel.css";

/** In CSS pixels: the room that a spoke takes with its price, and the smallest wheel. */
const spokeRoom = 84;
const leastRadius = 66;

function Spoke({ choice, offset }: { choice: Choice; offset: Point }) {
  const { match, controls } = usePlay();
  const { key, kind, offer } = choice;
  const isConsidered = controls.considered.value === key;
  const tap = () => {
    if (isConsidered) controls.choose(choice);
    else controls.considered.value = key;
  };
  return (
    <button
      type="button"
      class={`button spoke ${controls.refusedChoice.latest === key ? "refused" : ""}`}
      style={{ "--x": `${Math.round(offset.x)}px`, "--y": `${Math.round(offset.y)}px` }}
      data-choice={key}
      data-greyed={Boolean(offer?.refusal)}
      aria-label={kind === "build" ? match.nameOf(key) : texts[kind]}
      aria-pressed={isConsidered}
      onClick={tap}
    >
      {offer ? (
        <Face id={offer.id} level={offer.level} size={54} scale={1.5} />
      ) : (
        <Icon name={kind === "sell" ? "coin" : "undo"} />
      )}
      {!offer && !isConsidered && <span class="spoke-price spoke-name">{texts[kind]}</span>}
      {isConsidered && !offer?.refusal && <Icon name="check" class="spoke-mark" />}
      {!isConsidered && kind === "upgrade" && <Icon name="up" class="spoke-mark" />}
      <span class="spoke-price">
        {offer?.refusal?.code === "not-arrived-yet" ? (
          <Icon name="lock" />
        ) : (
          <Coins amount={choice.offer ? choice.offer.price : choice.refund} gained={!offer} />
        )}
      </span>
    </button>
  );
}

function ChoiceSheet({ choice, guardian }: { choice: Choice; guardian: GuardianSheet | null }) {
  const { match } = usePlay();
  const { kind, offer } = choice;
  return (
    <>
      {offer ? (
        <>
          <h3>{match.nameOf(offer.id, offer.level)}</h3>
          <p>{guardian ? texts.upgrade : inLanguage(match.profileOf(offer.id)?.role ?? "")}</p>
          <div class="well">
            <Stats sheet={guardian ?? offer} next={offer} />
          </div>
        </>
      ) : (
        <>
          <h3>{texts[kind]}</h3>
          <p>{kind === "sell" ? texts.sellHelp : texts.takeBackHelp}</p>
        </>
      )}
      {offer?.refusal ? (
        <p class="drawback">{wordRefusal(offer.refusal)}</p>
      ) : (
        <p class="better">{texts.tapAgain}</p>
      )}
    </>
  );
}

export function Wheel({ pedestal: { id, at, guardian } }: { pedestal: Pedestal }) {
  const { board, controls } = usePlay();
  const wheel = useRef<HTMLDivElement>(null);
  useMenuFocus(wheel, id);

  const choices = controls.choices.value;
  const considered = controls.consideredChoice.value;
  const radius = Math.max(leastRadius, (choices.length * spokeRoom) / (2 * Math.PI));
  const reach = radius + spokeRoom / 2;
  const area = safeArea();
  const anchor = board.toScreen(at, 0.4);
  const corner = keptInside(
    { x: anchor.x - reach, y: anchor.y - reach },
    { width: 2 * reach, height: 2 * reach },
    area,
  );
  const centre = { x: corner.x + reach, y: corner.y + reach };
  const offsetOf = (index: number) => {
    const angle = (2 * Math.PI * index) / choices.length;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  };

  return (
    <>
      <div ref={wheel} class="pinned wheel" style={{ ...pinnedAt(centre), "--radius": `${radius}px` }}>
        {choices.map((choice, index) => (
          <Spoke key={choice.key} choice={choice} offset={offsetOf(index)} />
        ))}
      </div>
      {(considered || guardian) && (
        <aside
          class="panel wheel-sheet"
          data-side={centre.x < area.left + area.width / 2 ? "right" : "left"}
          aria-live="polite"
        >
          {considered && <ChoiceSheet choice={considered} guardian={guardian} />}
          {!considered && guardian && (
            <>
              <GuardianTitle {...guardian} />
              <div class="well">
                <Stats sheet={guardian} />
              </div>
            </>
          )}
        </aside>
      )}
    </>
  );
}
