import { useApp } from "games/gouter/web/app";
import { HelpButton } from "games/gouter/web/help/help_dialog";
import { CharacterSheet, LineUp } from "games/gouter/web/lobby/characters";
import { useRoomMaker, usualRoomName } from "games/gouter/web/lobby/errand";
import { NicknameField } from "games/gouter/web/lobby/nickname_field";
import { texts } from "games/gouter/web/lobby/texts";
import type { Command } from "games/gouter/web/module/types";
import { OptionsButton } from "games/gouter/web/options/options_dialog";
import { goTo, route } from "games/gouter/web/party/route";
import { options } from "games/gouter/web/store/options";
import { ticketFor } from "games/gouter/web/store/tickets";
import { Doodle } from "games/gouter/web/theme/doodle";
import { Logo } from "games/gouter/web/theme/logo";
import { MuteButton } from "web/options/sound_controls";
import { HomeLink } from "web/ui/home_link";
import "./title.css";

/** Enough for a scramble, and few enough for a first game. */
const playersWithBots = 4;

function WaysToPlay() {
  const { make, complaint } = useRoomMaker();
  const playBots = () =>
    make(usualRoomName(), [{ do: "settings", players: playersWithBots, botLevel: options.value.botLevel }]);
  return (
    <>
      <button type="button" class="button big primary" onClick={playBots}>
        <Doodle name="robot" />
        {texts.withBots}
      </button>
      <button type="button" class="button big sunny" onClick={() => goTo({ screen: "nearby" })}>
        <Doodle name="friends" />
        {texts.withFriends}
      </button>
      {complaint}
    </>
  );
}

/** For whoever came by a link or a QR code. */
function WaysToJoin({ room }: { room: string }) {
  const app = useApp();
  const name = app.host.facts.value?.rooms.find(({ id }) => id === room)?.name;
  const { token } = ticketFor(room);
  // The host remembers who sat there, whatever the greeting says.
  const asPicked: Command[] = [
    { do: "name", name: options.value.nickname },
    { do: "character", character: app.character },
  ];
  return (
    <>
      {name && <h2 class="invited">{texts.invited(name)}</h2>}
      {token && (
        <button type="button" class="button big primary" onClick={() => app.join(room, asPicked, token)}>
          {texts.takeSeatBack}
        </button>
      )}
      <button type="button" class={token ? "button" : "button big primary"} onClick={() => app.join(room)}>
        {token ? texts.joinAsAnother : texts.join}
      </button>
    </>
  );
}

export function Title() {
  const app = useApp();
  const now = route.value;
  return (
    <div class="title">
      <nav class="title-corner row">
        <HomeLink />
        <a class="button editor-link" href="editeur.html" aria-label={texts.editor} title={texts.editor}>
          <Doodle name="pencil" />
          <span>{texts.editor}</span>
        </a>
      </nav>
      <header>
        <h1>
          <Logo isStacked />
        </h1>
        <p>{texts.tagline}</p>
      </header>
      <div class="title-corner row">
        <HelpButton />
        <MuteButton shape="square" />
        <OptionsButton />
      </div>
      <section class="title-actions panel stack">
        <NicknameField />
        {now.screen === "room" ? <WaysToJoin room={now.room} /> : <WaysToPlay />}
      </section>
      <section class="title-sheet panel">
        <CharacterSheet character={app.character} />
      </section>
      <LineUp picked={app.character} onPick={(character) => app.pick(character)} />
    </div>
  );
}
