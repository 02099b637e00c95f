import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import { Logo } from "games/duel/web/art/logo";
import { texts } from "games/duel/web/menu/texts";
import { BoardRoom } from "games/duel/web/scene/board_room";
import { savedMatch } from "games/duel/web/store/saved_match";
import { settings } from "games/duel/web/store/settings";
import { progressOf, words } from "games/duel/web/texts";
import { beginGuidedDuel } from "games/duel/web/tutorial/guide";
import { MuteButton } from "web/options/sound_controls";
import { HomeLink } from "web/ui/home_link";
import { LanguageSwitch } from "web/ui/language_switch";
import { UpdateNotice } from "web/ui/update_notice";
import "./menu.css";

export function Title() {
  const app = useApp();
  const saved = savedMatch.value;
  const isNewcomer = !saved && !settings.value.hasPlayed;
  return (
    <div class="title">
      <BoardRoom />
      <div class="title-column">
        <h1>
          <Logo />
        </h1>
        <p class="tagline">{texts.tagline}</p>
        <nav>
          {saved && (
            <button type="button" class="button primary" onClick={() => app.resume()}>
              {texts.resume} <small>{progressOf(saved.round)}</small>
            </button>
          )}
          <button
            type="button"
            class={saved || isNewcomer ? "button" : "button primary"}
            onClick={() => app.open("settings")}
          >
            {texts.newDuel}
          </button>
          <button
            type="button"
            class={isNewcomer ? "button primary" : "button"}
            onClick={() => beginGuidedDuel(app)}
          >
            {texts.guided}
          </button>
          <button type="button" class="button half" onClick={() => app.open("help")}>
            <Icon name="help" />
            {words.help}
          </button>
          <button type="button" class="button half" onClick={() => app.open("options")}>
            <Icon name="options" />
            {words.options}
          </button>
        </nav>
      </div>
      <div class="title-corner">
        <HomeLink />
        <LanguageSwitch />
        <MuteButton shape="round" />
      </div>
      <UpdateNotice />
    </div>
  );
}
