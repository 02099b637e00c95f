import { useApp } from "games/gouter/web/app";
import type { RoomDialog } from "games/gouter/web/input/controls";
import { invitationsTo, QrCode } from "games/gouter/web/lobby/invitation";
import type { Room } from "games/gouter/web/module/types";
import { FullScreenButton } from "games/gouter/web/options/options_dialog";
import { ownMembers } from "games/gouter/web/party/members";
import { roomId } from "games/gouter/web/party/route";
import { ControlsCard } from "games/gouter/web/room/controls_card";
import { texts } from "games/gouter/web/room/texts";
import { Doodle, type DoodleName } from "games/gouter/web/theme/doodle";

export function DialogButton({
  dialog,
  sign,
  label,
}: {
  dialog: RoomDialog;
  sign: DoodleName;
  label: string;
}) {
  const { controls } = useApp();
  const open = () => {
    controls.dialog.value = dialog;
  };
  return (
    <button type="button" class="button" aria-label={label} onClick={open}>
      <Doodle name={sign} />
      <span class="label">{label}</span>
    </button>
  );
}

function ReadyButton({ isReady }: { isReady: boolean }) {
  const { controls } = useApp();
  return (
    <button
      type="button"
      class={isReady ? "button big" : "button big primary"}
      onClick={() => controls.toggleReady()}
    >
      {isReady ? texts.notReady : texts.ready}
      <kbd>{controls.device.value === "pad" ? "Start" : texts.enter}</kbd>
    </button>
  );
}

export function WarmUp({ room }: { room: Room }) {
  const { host, controls } = useApp();
  const facts = host.facts.value;
  const [invitation] = facts ? invitationsTo(facts, roomId()) : [];
  const players = ownMembers(room).filter(({ seat }) => seat !== null);
  return (
    <>
      <div class="warm-up-actions">
        {players.length > 0 && <ReadyButton isReady={players.every(({ isReady }) => isReady)} />}
        <DialogButton dialog="character" sign="face" label={texts.character} />
        <DialogButton dialog="settings" sign="sliders" label={texts.settings} />
        <DialogButton dialog="invitation" sign="friends" label={texts.invite} />
        {controls.device.value === "touch" && <FullScreenButton />}
        {invitation && (
          <figure class="plate">
            <QrCode address={invitation} />
            <figcaption>{texts.scanToJoin}</figcaption>
          </figure>
        )}
      </div>
      {players.length > 0 && <ControlsCard isShared={room.own.length > 1} />}
    </>
  );
}
