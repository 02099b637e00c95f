import { render } from "preact";
import { useState } from "preact/hooks";
import type { GameBox } from "web/home/game_box";
import { ShelvedGame } from "web/home/shelved_game";
import { texts } from "web/home/texts";
import { keepForOffline } from "web/offline/install";
import { OptionsDialog } from "web/options/options_dialog";
import { listenToMuteKey } from "web/options/sound_controls";
import { optionTexts } from "web/options/texts";
import { LanguageSwitch } from "web/ui/language_switch";
import { Mark } from "web/ui/mark";
import { StorageNotice } from "web/ui/storage_notice";
import { UpdateNotice } from "web/ui/update_notice";

const boxes = Object.values(
  import.meta.glob<GameBox>("/games/*/web/box.tsx", { eager: true, import: "box" }),
).sort((first, second) => first.rank - second.rank);

function OptionsButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-label={optionTexts.options} onClick={() => setOpen(true)}>
        <Mark name="options" /> <span>{optionTexts.options}</span>
      </button>
      {isOpen && <OptionsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function Home() {
  return (
    <div class="room">
      <header>
        <h1 class="blocks" aria-label="Récré">
          {[..."Récré"].map((letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </h1>
        <p class="tagline">{texts.tagline}</p>
        <div class="corner">
          <LanguageSwitch />
          <OptionsButton />
        </div>
      </header>
      <main class="shelf">
        {boxes.map((box) => (
          <ShelvedGame key={box.address} box={box} />
        ))}
        <span class="toy toy-plant" />
        <span class="toy toy-pieces" />
      </main>
      <footer>
        {texts.promise} <a href="notices.txt">{texts.licences}</a>
      </footer>
      <UpdateNotice />
      <StorageNotice />
    </div>
  );
}

render(<Home />, document.body);
keepForOffline("./");
listenToMuteKey();
