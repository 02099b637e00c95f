import { useApp } from "games/camping/web/app";
import { Logo } from "games/camping/web/art/logo";
import { Portrait } from "games/camping/web/art/portrait";
import { SpecialPicture } from "games/camping/web/art/scenes";
import { CardFace } from "games/camping/web/cards/card_face";
import { Deck } from "games/camping/web/cards/deck";
import { opponents, options, specials } from "games/camping/web/store/options";
import { savedGame } from "games/camping/web/store/saved_game";
import { camperNames, explainSpecial, texts } from "games/camping/web/texts";
import { Choice } from "games/camping/web/theme/choice";
import { Icon } from "games/camping/web/theme/icon";
import { titleTexts } from "games/camping/web/title/texts";
import { MuteButton } from "web/options/sound_controls";
import { HomeLink } from "web/ui/home_link";
import { UpdateNotice } from "web/ui/update_notice";

function OpponentChoice() {
  const { sound } = useApp();
  const chosen = options.value.opponent;
  return (
    <section class="panel booking">
      <Choice
        legend={titleTexts.opponent}
        class="tiles"
        values={opponents}
        chosen={chosen}
        onChoose={(opponent) => {
          options.change({ opponent });
          void sound.play(`voice:${opponent}`);
        }}
      >
        {(opponent) => (
          <>
            <span class="tile-portrait">
              <Portrait who={opponent} mood={opponent === chosen ? "smug" : "calm"} />
            </span>
            <b>{camperNames[opponent]}</b> <small>{titleTexts[opponent]}</small>
          </>
        )}
      </Choice>
      <p aria-live="polite">{titleTexts[`${chosen}Is`]}</p>
    </section>
  );
}

function SpecialChoice() {
  const { content } = useApp();
  const chosen = options.value.special;
  return (
    <section class="panel booking">
      <Choice
        legend={titleTexts.special}
        class="tiles"
        values={specials}
        chosen={chosen}
        onChoose={(special) => options.change({ special })}
      >
        {(special) => (
          <>
            <span class="tile-picture">
              <SpecialPicture special={special} />
            </span>
            <b>{texts[special]}</b>
          </>
        )}
      </Choice>
      <p aria-live="polite">{explainSpecial(chosen, content.rules)}</p>
    </section>
  );
}

const fannedPictures = { left: ["gnome", "poodle", "caravan"], right: ["rose", "seagull", "boar"] };

function Fan({ side }: { side: "left" | "right" }) {
  const { content } = useApp();
  const cards = content.cards.filter(({ picture }) => fannedPictures[side].includes(picture));
  return (
    <div class={`fan fan-${side}`} aria-hidden="true">
      {new Deck(content, cards, cards.length).cards.map((card) => (
        <CardFace key={card.picture} card={card} />
      ))}
    </div>
  );
}

export function Title() {
  const app = useApp();
  const saved = savedGame.value;
  return (
    <div class="title">
      <header>
        <h1>
          <Logo />
        </h1>
        <p class="ribbon">{titleTexts.greeting}</p>
      </header>
      <OpponentChoice />
      <SpecialChoice />
      <div class="title-play">
        {saved && (
          <button type="button" class="button primary large" onClick={() => app.resume()}>
            {titleTexts.resume(camperNames[saved.opponent])}
          </button>
        )}
        <button type="button" class={`button large ${saved ? "" : "primary"}`} onClick={() => app.start()}>
          {saved ? titleTexts.playAnew : titleTexts.play}
        </button>
      </div>
      <nav class="title-menu">
        <HomeLink />
        {(["rules", "cards", "options"] as const).map((name) => (
          <button key={name} type="button" class="button" onClick={() => app.open(name)}>
            <Icon name={name} />
            <span>{texts[name]}</span>
          </button>
        ))}
        <MuteButton shape="round" />
      </nav>
      <Fan side="left" />
      <Fan side="right" />
      <UpdateNotice />
    </div>
  );
}
