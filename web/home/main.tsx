import { render } from "preact";
import type { GameBox } from "web/home/game_box";
import { ShelvedGame } from "web/home/shelved_game";
import { texts } from "web/home/texts";
import { keepForOffline } from "web/offline/install";
import { LanguageSwitch } from "web/ui/language_switch";
import { StorageNotice } from "web/ui/storage_notice";
import { UpdateNotice } from "web/ui/update_notice";

const boxes = Object.values(
  import.meta.glob<GameBox>("/games/*/web/box.tsx", { eager: true, import: "box" }),
).sort((first, second) => first.rank - second.rank);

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
        <LanguageSwitch />
      </header>
      <main class="shelf">
        {boxes.map((box) => (
          <ShelvedGame key={box.address} box={box} />
        ))}
        <span class="toy toy-plant" />
        <span class="toy toy-pieces" />
      </main>
      <footer>{texts.promise}</footer>
      <UpdateNotice />
      <StorageNotice />
    </div>
  );
}

render(<Home />, document.body);
keepForOffline("./");
