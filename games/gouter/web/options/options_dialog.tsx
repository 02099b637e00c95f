import { useSignal } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import { KeyTable } from "games/gouter/web/options/key_table";
import { texts } from "games/gouter/web/options/texts";
import { DoodleButton } from "games/gouter/web/theme/doodle";
import { useState } from "preact/hooks";
import { isTouch, toggleFullScreen } from "web/device";
import { OptionsDialog } from "web/options/options_dialog";
import { optionTexts } from "web/options/texts";
import "./options.css";

/** iPhones have no full screen to give. */
export function FullScreenButton() {
  if (!document.fullscreenEnabled) return null;
  return <DoodleButton name="fullScreen" label={optionTexts.fullScreen} onClick={toggleFullScreen} />;
}

export function GouterOptions({ onClose }: { onClose: () => void }) {
  const { sound } = useApp();
  const [hasKeys] = useState(!isTouch.peek());
  return (
    <OptionsDialog
      without={["ambience"]}
      sections={hasKeys ? [{ title: texts.keys, rows: <KeyTable /> }] : []}
      playSample={() => sound.play("ready")}
      onClose={onClose}
    />
  );
}

export function OptionsButton() {
  const isOpen = useSignal(false);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <DoodleButton name="gear" label={optionTexts.options} onClick={toggle} />
      {isOpen.value && <GouterOptions onClose={toggle} />}
    </>
  );
}
