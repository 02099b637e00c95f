// What shows when the game cannot go on, and what to do about it.
import { useApp } from "games/gouter/web/app";
import { Portrait } from "games/gouter/web/theme/art";
import { Kitchen } from "games/gouter/web/theme/kitchen";
import { farewells, texts } from "games/gouter/web/troubles/texts";
import type { ComponentChildren } from "preact";
import { Dialog } from "web/ui/dialog";
import { LanguageSwitch } from "web/ui/language_switch";
import { Message } from "web/ui/status";
import "./troubles.css";

/** After these, coming back would only be refused again. */
const finalFarewells = ["no-such-room", "removed", "room-closed"];

function Apology({ children }: { children: ComponentChildren }) {
  return (
    <div class="apology">
      <Portrait character={useApp().character} mood="sorry" />
      <p>{children}</p>
    </div>
  );
}

/** A reload takes the seat back. */
function ReloadButton({ label }: { label: string }) {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {label}
    </button>
  );
}

function LeaveButton({ label }: { label: string }) {
  const app = useApp();
  return (
    <button type="button" class="button" onClick={() => app.leave()}>
      {label}
    </button>
  );
}

export function Unplayable({ cause }: { cause: "noWebGl" | "noServer" | "roomsOff" }) {
  return (
    <Kitchen>
      <Message title={texts[cause]} actions={<LanguageSwitch />}>
        <Apology>{texts[`${cause}Help`]}</Apology>
      </Message>
    </Kitchen>
  );
}

export function Farewell({ code }: { code: string }) {
  const actions = (
    <>
      <LeaveButton label={texts.toTitle} />
      {!finalFarewells.includes(code) && (
        <ReloadButton label={code === "other-version" ? texts.reload : texts.comeBack} />
      )}
    </>
  );
  return (
    <Kitchen>
      <Message title={texts.sentAway} actions={actions}>
        <Apology>{farewells[code] ?? farewells["bad-message"]}</Apology>
      </Message>
    </Kitchen>
  );
}

export function LostConnection() {
  return (
    <Dialog title={texts.retrying} class="passing-trouble" actions={<LeaveButton label={texts.giveUp} />}>
      {/* It takes the focus, or a player who was jumping would give up by accident. */}
      <div tabIndex={-1} autofocus>
        <Apology>{texts.retryingHelp}</Apology>
      </div>
    </Dialog>
  );
}

export function LostPicture() {
  return (
    <Dialog title={texts.lostPicture} actions={<ReloadButton label={texts.reload} />}>
      <Apology>{texts.lostPictureHelp}</Apology>
    </Dialog>
  );
}
