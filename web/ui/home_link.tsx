// The way back to the shelf, from any page of any game.
import { useState } from "preact/hooks";
import { commonTexts as texts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import { Mark } from "web/ui/mark";

const shelfAddress = "../";

let isAtStake = () => false;

/** For a page that may hold a game, or some work, that the player would not find again. */
export function askBeforeGoingHomeIf(wouldLoseSomething: () => boolean): void {
  isAtStake = wouldLoseSomething;
}

/** Where room is short, a style sheet may hide its words, which are a `span`. */
export function HomeLink({ class: className = "" }: { class?: string }) {
  const [isAsking, setAsking] = useState(false);
  const stay = () => setAsking(false);
  const onClick = (event: MouseEvent) => {
    if (!isAtStake()) return;
    event.preventDefault();
    setAsking(true);
  };
  const answers = (
    <>
      <button type="button" class="button" autofocus onClick={stay}>
        {texts.stay}
      </button>
      <a class="button danger" href={shelfAddress}>
        {texts.leave}
      </a>
    </>
  );
  return (
    <>
      <a
        class={`button home-link ${className}`}
        href={shelfAddress}
        aria-label={texts.home}
        title={texts.home}
        onClick={onClick}
      >
        <Mark name="shelf" />
        <span>{texts.home}</span>
      </a>
      {isAsking && (
        <Dialog title={texts.leaveTitle} class="leaving" actions={answers} onClose={stay}>
          <p>{texts.leaveWarning}</p>
        </Dialog>
      )}
    </>
  );
}
