import { keyLabel } from "games/gouter/web/input/key_labels";
import { Doodle, type DoodleName } from "games/gouter/web/theme/doodle";

const arrows: Record<string, DoodleName> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** What is printed on a key. */
export function KeyFace({ code }: { code: string }) {
  const arrow = arrows[code];
  return arrow ? <Doodle name={arrow} /> : keyLabel(code);
}

export function KeyCap({ code }: { code: string }) {
  return (
    <kbd>
      <KeyFace code={code} />
    </kbd>
  );
}
