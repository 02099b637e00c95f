import { useSignal } from "@preact/signals";
import { defaultBindings, isReserved, rebound, slots } from "games/gouter/web/input/bindings";
import { KeyFace } from "games/gouter/web/input/key_cap";
import { keyLabel } from "games/gouter/web/input/key_labels";
import { Complaint } from "games/gouter/web/lobby/errand";
import { type Action, actions } from "games/gouter/web/module/types";
import { actionNames, texts } from "games/gouter/web/options/texts";
import { options } from "games/gouter/web/store/options";

/** Once pressed, it takes the next key. Escape leaves it as it was. */
function KeyButton({
  action,
  slot,
  onTry,
}: {
  action: Action;
  slot: number;
  onTry: (isTaken: boolean) => void;
}) {
  const isListening = useSignal(false);
  const code = options.value.keys[action][slot];
  const onKeyDown = (event: KeyboardEvent) => {
    if (!isListening.value || event.key === "Tab") return;
    event.preventDefault();
    if (event.repeat) return;
    const isRefused = event.key !== "Escape" && isReserved(event.code);
    onTry(!isRefused);
    isListening.value = isRefused;
    if (!isReserved(event.code))
      options.change({ keys: rebound(options.value.keys, action, slot, event.code) });
  };
  return (
    <button
      type="button"
      class="button"
      aria-label={texts.changeKey(actionNames[action], code ? keyLabel(code) : texts.noKey)}
      aria-pressed={isListening.value}
      onClick={({ currentTarget }) => {
        currentTarget.focus(); // Safari does not.
        isListening.value = !isListening.value;
      }}
      onKeyDown={onKeyDown}
      onBlur={() => {
        isListening.value = false;
      }}
    >
      {isListening.value ? texts.pressKey : code && <KeyFace code={code} />}
    </button>
  );
}

export function KeyTable() {
  const wasRefused = useSignal(false);
  const onTry = (isTaken: boolean) => {
    wasRefused.value = !isTaken;
  };
  return (
    <div class="stack key-section">
      <ul class="key-table">
        {actions.map((action) => (
          <li key={action}>
            {actionNames[action]}
            {slots.map((slot) => (
              <KeyButton key={slot} action={action} slot={slot} onTry={onTry} />
            ))}
          </li>
        ))}
      </ul>
      <Complaint text={wasRefused.value ? texts.reserved : ""} />
      <button type="button" class="button" onClick={() => options.change({ keys: defaultBindings })}>
        {texts.resetKeys}
      </button>
    </div>
  );
}
