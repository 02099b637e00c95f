import { useSignal } from "@preact/signals";
import { heldSlot } from "web/saves/slot";
import { discardUnreadable, storageTrouble } from "web/storage";
import { commonTexts } from "web/texts";

function OvertakenNotice() {
  const dismissed = useSignal(false);
  if (dismissed.value) return null;
  const dismiss = () => {
    dismissed.value = true;
  };
  return (
    <div class="notice notice-choices panel" role="alert">
      <p>{commonTexts.overtaken}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {commonTexts.takeTheirs}
      </button>
      <button type="button" class="button" onClick={() => heldSlot.value?.insist()}>
        {commonTexts.keepMine}
      </button>
      <button type="button" class="button" onClick={dismiss}>
        {commonTexts.later}
      </button>
    </div>
  );
}

/** Says that progress is not being kept, when it is not. */
export function StorageNotice() {
  return heldSlot.value?.isOvertaken.value ? <OvertakenNotice /> : <TroubleNotice />;
}

function TroubleNotice() {
  const dismissed = useSignal(false);
  const trouble = storageTrouble.value;
  if (!trouble || dismissed.value) return null;
  const dismiss = () => {
    dismissed.value = true;
  };
  return (
    <div class="notice panel" role="alert">
      <p>{commonTexts[trouble]}</p>
      {trouble === "unreadable" && (
        <button type="button" class="button danger" onClick={discardUnreadable}>
          {commonTexts.discardUnreadable}
        </button>
      )}
      <button type="button" class="button" onClick={dismiss}>
        {commonTexts.understood}
      </button>
    </div>
  );
}
