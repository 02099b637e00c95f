import { useSignal } from "@preact/signals";
import { discardUnreadable, storageTrouble } from "web/storage";
import { commonTexts } from "web/texts";

/** Says that progress is not being kept, when it is not. */
export function StorageNotice() {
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
