import { useSignal } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import { KeyTable } from "games/gouter/web/options/key_table";
import { texts } from "games/gouter/web/options/texts";
import { options, setOption } from "games/gouter/web/store/options";
import { Doodle, DoodleButton } from "games/gouter/web/theme/doodle";
import { toggleFullScreen } from "web/device";
import { language, languageNames, languages, setLanguage } from "web/language";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import "./options.css";

function Volume({ name }: { name: "music" | "effects" }) {
  const { sound } = useApp();
  const volume = options.value[name];
  return (
    <label class="setting">
      {texts[name]}
      <input
        type="range"
        class="slider"
        min={0}
        max={100}
        step={5}
        value={volume}
        style={{ "--share": `${volume}%` }}
        onInput={({ currentTarget }) => setOption(name, currentTarget.valueAsNumber)}
        onChange={() => name === "effects" && sound.play("ready")}
      />
    </label>
  );
}

export function MuteButton() {
  const { muted } = options.value;
  return (
    <button
      type="button"
      class="button square"
      aria-label={texts.mute}
      title={texts.mute}
      aria-pressed={muted}
      onClick={() => setOption("muted", !muted)}
    >
      <Doodle name={muted ? "silence" : "sound"} />
    </button>
  );
}

/** iPhones have no full screen to give. */
export function FullScreenButton() {
  if (!document.fullscreenEnabled) return null;
  return <DoodleButton name="fullScreen" label={texts.fullScreen} onClick={toggleFullScreen} />;
}

export function OptionsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={texts.options} class="options" onClose={onClose}>
      <div class="columns">
        <Volume name="music" />
        <Volume name="effects" />
        <div class="setting">
          {commonTexts.language}
          <div class="row">
            {languages.map((each) => (
              <button
                key={each}
                type="button"
                class="button"
                lang={each}
                aria-pressed={each === language.value}
                onClick={() => setLanguage(each)}
              >
                {languageNames[each]}
              </button>
            ))}
          </div>
        </div>
        <div class="setting">
          {texts.soundAndScreen}
          <div class="row">
            <MuteButton />
            <FullScreenButton />
          </div>
        </div>
      </div>
      <KeyTable />
    </Dialog>
  );
}

export function OptionsButton() {
  const isOpen = useSignal(false);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <DoodleButton name="sliders" label={texts.options} onClick={toggle} />
      {isOpen.value && <OptionsDialog onClose={toggle} />}
    </>
  );
}
