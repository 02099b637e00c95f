import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import { aimName, wordFinding } from "games/gardiens/web/workshop/frame/balance_words";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import type { Tuning } from "games/gardiens/web/workshop/module/judging/calls";
import { useEffect } from "preact/hooks";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";

function Result({ tuning: { target, changes, obstacle, confirmedOn } }: { tuning: Tuning }) {
  const { content } = useEditor();
  if (obstacle) return <p role="alert">{wordFinding(content, obstacle)}</p>;
  return (
    <>
      <p role="status">
        {changes.length === 0
          ? texts.alreadyTuned(aimName(target))
          : texts.tuned(aimName(target), changes.length)}
      </p>
      <ul class="findings" aria-label={texts.changes}>
        {changes.map((change, index) => (
          <li key={index}>{wordFinding(content, change)}</li>
        ))}
      </ul>
      {confirmedOn && <p class="aside">{texts.confirmed(confirmedOn.games)}</p>}
    </>
  );
}

/** Tunes the draft for as long as it is open, and changes nothing until asked to. */
export function TuningDialog({ onClose }: { onClose(): void }) {
  const { judge, draft } = useEditor();
  const { value, progress, failure } = judge.tuning;
  useEffect(() => {
    judge.tune();
    return () => {
      judge.tuning.cancel();
      value.value = undefined;
    };
  }, [judge]);
  const tuning = value.value;
  const text = tuning?.changes.length ? tuning.text : null;
  const apply = (file: string) => {
    draft.change(JSON.parse(file));
    onClose();
  };
  const actions = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {tuning && !text ? commonTexts.understood : commonTexts.cancel}
      </button>
      {text && (
        <button type="button" class="button primary" onClick={() => apply(text)}>
          {texts.apply}
        </button>
      )}
    </>
  );
  return (
    <Dialog title={texts.tuning} onClose={onClose} actions={actions}>
      {tuning && <Result tuning={tuning} />}
      {!tuning && <p>{failure.value ? frameTexts.failed : texts.tuningHelp}</p>}
      {!tuning && !failure.value && (
        <progress aria-label={frameTexts.working} value={Math.sqrt(progress.value)} />
      )}
    </Dialog>
  );
}
