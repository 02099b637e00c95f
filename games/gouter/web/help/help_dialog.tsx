// The whole game on one sheet: the goal, the items, and the controls of the device in hand.
import { useSignal } from "@preact/signals";
import { texts } from "games/gouter/web/help/texts";
import { ControlList } from "games/gouter/web/room/controls_card";
import { Art, Icon } from "games/gouter/web/theme/art";
import { DoodleButton } from "games/gouter/web/theme/doodle";
import { Dialog } from "web/ui/dialog";
import "./help.css";

const topics = ["cherry", "spoon", "cake", "candle", "smarties", "whisk"] as const;

export function HelpDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={texts.title} class="help" onClose={onClose}>
      <ul class="help-topics">
        {topics.map((topic) => (
          <li key={topic}>
            {topic === "cake" ? <Art drawing={{ kind: "trophy", id: "glouton" }} /> : <Icon id={topic} />}
            <h3>{texts[topic]}</h3>
            <p>{texts[`${topic}Rule`]}</p>
          </li>
        ))}
      </ul>
      <ControlList />
    </Dialog>
  );
}

export function HelpButton() {
  const isOpen = useSignal(false);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <DoodleButton name="help" label={texts.title} onClick={toggle} />
      {isOpen.value && <HelpDialog onClose={toggle} />}
    </>
  );
}
