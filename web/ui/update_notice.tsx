import { isUpdateReady } from "web/offline/install";
import { commonTexts } from "web/texts";

/** For pages where a reload loses nothing: never over a game. */
export function UpdateNotice() {
  if (!isUpdateReady.value) return null;
  const postpone = () => {
    isUpdateReady.value = false;
  };
  return (
    <div class="notice panel" role="status">
      <p>{commonTexts.updateReady}</p>
      <button type="button" class="button" onClick={postpone}>
        {commonTexts.later}
      </button>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {commonTexts.update}
      </button>
    </div>
  );
}
