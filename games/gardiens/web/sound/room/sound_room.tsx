import { characterName } from "games/gardiens/web/module/profiles";
import type { Cue } from "games/gardiens/web/module/sound_types";
import type { Studio } from "games/gardiens/web/module/studio";
import { type Content, type Era, eras } from "games/gardiens/web/module/types";
import { Bandstand } from "games/gardiens/web/sound/room/bandstand";
import type { Jukebox } from "games/gardiens/web/sound/room/jukebox";
import { eraLabels, roomTexts as texts } from "games/gardiens/web/sound/room/texts";
import { soundTexts } from "games/gardiens/web/sound/texts";
import { Icon } from "games/gardiens/web/theme/icon";
import { Portrait } from "games/gardiens/web/theme/portrait";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { asRendered } from "web/audio/playback";
import { inLanguage } from "web/language";
import { MuteRow, VolumeRow } from "web/options/sound_controls";
import { optionTexts } from "web/options/texts";
import { HomeLink } from "web/ui/home_link";
import { LanguageSwitch } from "web/ui/language_switch";
import { StorageNotice } from "web/ui/storage_notice";
import "games/gardiens/web/options/options.css";
import "./sound_room.css";

interface RoomProps {
  jukebox: Jukebox;
  content: Content;
  studio: Studio;
}

interface EffectProps {
  jukebox: Jukebox;
  name: string;
  cue: Cue;
}

function EffectButton({ jukebox, name, cue, era }: EffectProps & { era: Era }) {
  const [sounding, setSounding] = useState(0);
  const play = async () => {
    setSounding((count) => count + 1);
    await jukebox.playEffect(era, cue);
    setSounding((count) => count - 1);
  };
  return (
    <span data-era={era}>
      <button
        type="button"
        class={`button ${sounding > 0 ? "gold" : "era"}`}
        aria-label={`${name}, ${eraLabels[era]}`}
        onClick={play}
      >
        {eraLabels[era]}
      </button>
    </span>
  );
}

function EffectRow({ children, ...effect }: EffectProps & { children: ComponentChildren }) {
  return (
    <li>
      {children}
      <span class="era-buttons">
        {eras.map((era) => (
          <EffectButton key={era} era={era} {...effect} />
        ))}
      </span>
    </li>
  );
}

function Shelf({ title, children }: { title: string; children: ComponentChildren }) {
  const titleId = useId();
  return (
    <section class="shelf panel" aria-labelledby={titleId}>
      <h2 id={titleId} class="plate">
        {title}
      </h2>
      {children}
    </section>
  );
}

function Effects({ jukebox }: { jukebox: Jukebox }) {
  const { families, effects } = jukebox.synthesiser.book;
  return (
    <>
      {families.map((title, index) => (
        <Shelf key={index} title={inLanguage(title)}>
          <ul>
            {effects
              .filter(({ family }) => family === index)
              .map(({ id, name, description }) => (
                <EffectRow
                  key={id}
                  jukebox={jukebox}
                  name={inLanguage(name)}
                  cue={{ ...asRendered, effect: id }}
                >
                  <p>
                    <b>{inLanguage(name)}</b> <small>{inLanguage(description)}</small>
                  </p>
                </EffectRow>
              ))}
          </ul>
        </Shelf>
      ))}
    </>
  );
}

function Falls({ jukebox, content, studio }: RoomProps) {
  const portraitSize = 48;
  return (
    <Shelf title={texts.falls}>
      <p>{texts.fallsHelp}</p>
      <ul>
        {jukebox.gardiens.call("falls", {}).map(({ monster, cue }) => {
          const name = characterName(content, monster);
          const film = studio.film({ kind: "portrait", character: monster, level: 1 }, "pixel", portraitSize);
          return (
            <EffectRow key={monster} jukebox={jukebox} name={name} cue={cue}>
              <span class="faller" aria-hidden="true">
                <Portrait film={film} size={portraitSize} scale={2} />
              </span>
              <p>
                <b>{name}</b>
              </p>
            </EffectRow>
          );
        })}
      </ul>
    </Shelf>
  );
}

function Desk({ jukebox: { isMuffled, isUnheard } }: { jukebox: Jukebox }) {
  return (
    <section class="desk panel" aria-label={optionTexts.sound}>
      <VolumeRow name="music" />
      <VolumeRow name="effects" />
      <button
        type="button"
        class="button"
        aria-pressed={isMuffled.value}
        onClick={() => {
          isMuffled.value = !isMuffled.value;
        }}
      >
        <Icon name="pause" /> {texts.muffle}
      </button>
      <MuteRow />
      {isUnheard.value && <p role="alert">{texts.unheard}</p>}
    </section>
  );
}

export function SoundRoom(room: RoomProps) {
  const { jukebox, studio } = room;
  return (
    <main class="room">
      <header class="room-head">
        <a class="button" href="./">
          <Icon name="map" /> {texts.map}
        </a>
        <hgroup>
          <h1 class="outlined">{soundTexts.room}</h1>
          <p>{texts.tagline}</p>
        </hgroup>
        <div class="page-corner">
          <LanguageSwitch />
          <HomeLink />
        </div>
      </header>
      <div class="bandstands">
        {eras.map((era) => (
          <Bandstand key={era} era={era} jukebox={jukebox} studio={studio} />
        ))}
      </div>
      <p class="room-hint">{texts.musicHelp}</p>
      <Desk jukebox={jukebox} />
      <div class="shelves">
        <Effects jukebox={jukebox} />
        <Falls {...room} />
      </div>
      <StorageNotice />
    </main>
  );
}
