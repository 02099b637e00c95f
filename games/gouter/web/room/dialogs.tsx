import { useApp } from "games/gouter/web/app";
import { HelpDialog } from "games/gouter/web/help/help_dialog";
import { texts as helpTexts } from "games/gouter/web/help/texts";
import { CharacterSheet, LineUp } from "games/gouter/web/lobby/characters";
import { useHostFacts } from "games/gouter/web/lobby/errand";
import { Invitation } from "games/gouter/web/lobby/invitation";
import { NicknameField } from "games/gouter/web/lobby/nickname_field";
import { texts as lobbyTexts } from "games/gouter/web/lobby/texts";
import type { Member, Room } from "games/gouter/web/module/types";
import { FullScreenButton, GouterOptions } from "games/gouter/web/options/options_dialog";
import { isAlone, isOwner, isUnderWay, nameOf, ownMembers } from "games/gouter/web/party/members";
import { roomId } from "games/gouter/web/party/route";
import { SettingsDialog } from "games/gouter/web/room/settings_dialog";
import { texts } from "games/gouter/web/room/texts";
import { DialogButton } from "games/gouter/web/room/warm_up";
import { Badge, Portrait } from "games/gouter/web/theme/art";
import { Doodle, DoodleButton } from "games/gouter/web/theme/doodle";
import { useEffect } from "preact/hooks";
import { MuteButton } from "web/options/sound_controls";
import { optionTexts } from "web/options/texts";
import { Dialog } from "web/ui/dialog";
import { HomeLink } from "web/ui/home_link";

interface Props {
  room: Room;
  onClose: () => void;
}

function Guest({ room, member }: { room: Room; member: Member }) {
  const app = useApp();
  const name = nameOf(app.content, member);
  const local = room.own.indexOf(member.id);
  const notes = [
    local >= 0 && texts.you,
    member.isBot && texts.bot,
    member.isOwner && texts.owner,
    member.isAway && texts.away,
    member.seat === null && texts.watches,
  ];
  const canRemove = local > 0 || (local < 0 && !member.isBot && isOwner(room));
  const remove = () => app.command(local > 0 ? { do: "leave", local } : { do: "remove", member: member.id });
  return (
    <li class="guest">
      {member.seat === null ? <Doodle name="eye" /> : <Badge seat={member.seat} />}
      <Portrait character={member.character} seat={member.seat} />
      <span class="clipped">{name}</span>
      <span class="hint">{notes.filter(Boolean).join(", ")}</span>
      {canRemove && <DoodleButton name="cross" label={texts.remove(name)} onClick={remove} />}
    </li>
  );
}

function Menu({ room, onClose }: Props) {
  const app = useApp();
  return (
    <Dialog title={room.name} class="menu" onClose={onClose}>
      <div class="columns">
        <div class="stack">
          <div class="row">
            <button type="button" class="button primary" autofocus onClick={onClose}>
              {texts.resume}
            </button>
            <MuteButton shape="square" />
            <FullScreenButton />
          </div>
          <div class="row">
            <DialogButton dialog="character" sign="face" label={texts.character} />
            {isUnderWay(room) ? (
              <DialogButton dialog="help" sign="help" label={helpTexts.help} />
            ) : (
              <DialogButton dialog="settings" sign="sliders" label={texts.settings} />
            )}
          </div>
          <div class="row">
            <DialogButton dialog="invitation" sign="friends" label={texts.invite} />
            <DialogButton dialog="options" sign="gear" label={optionTexts.options} />
          </div>
          <div class="row">
            <button type="button" class="button danger" onClick={() => app.leave()}>
              {texts.leave}
            </button>
            <HomeLink />
          </div>
          {isUnderWay(room) && <p class="hint">{isAlone(room) ? texts.paused : texts.noPause}</p>}
        </div>
        <ul aria-label={texts.guests}>
          {room.members.map((member) => (
            <Guest key={member.id} room={room} member={member} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

function CharacterDialog({ room, onClose }: Props) {
  const app = useApp();
  const character = (room.phase === "warm-up" && ownMembers(room)[0]?.character) || app.character;
  const actions = (
    <div class="row">
      <NicknameField />
      <button type="button" class="button primary" onClick={onClose}>
        {texts.done}
      </button>
    </div>
  );
  return (
    <Dialog
      title={isUnderWay(room) ? texts.pickNextCharacter : texts.pickCharacter}
      class="character-dialog"
      onClose={onClose}
      actions={actions}
    >
      <LineUp picked={character} onPick={(picked) => app.pick(picked)} />
      <CharacterSheet character={character} />
    </Dialog>
  );
}

function InvitationDialog({ onClose }: Props) {
  const facts = useHostFacts();
  return (
    <Dialog title={lobbyTexts.invite} class="invitation-dialog" onClose={onClose}>
      {facts ? <Invitation facts={facts} room={roomId()} /> : <p>{lobbyTexts.noAnswer}</p>}
    </Dialog>
  );
}

const dialogs = {
  menu: Menu,
  character: CharacterDialog,
  settings: SettingsDialog,
  invitation: InvitationDialog,
  options: GouterOptions,
  help: HelpDialog,
};

export function RoomDialogs({ room }: { room: Room }) {
  const { dialog } = useApp().controls;
  const close = () => {
    dialog.value = undefined;
  };
  // Nobody starts a round behind a dialog.
  useEffect(() => {
    if (room.phase === "countdown") close();
  }, [room.phase]);
  if (!dialog.value) return null;
  const Shown = dialogs[dialog.value];
  return <Shown room={room} onClose={close} />;
}
