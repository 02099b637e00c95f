import {
  downloadDocument,
  hasStudio,
  type SaveRefusal,
  saveInStudio,
} from "games/gardiens/web/workshop/frame/saving";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import type { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { useState } from "preact/hooks";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";

interface RefusalProps {
  refusal: SaveRefusal;
  onDownload(): void;
  onClose(): void;
}

export function RefusalDialog({ refusal, onDownload, onClose }: RefusalProps) {
  const download = (
    <button type="button" class="button" onClick={onDownload}>
      {texts.download}
    </button>
  );
  return (
    <Dialog title={texts.notSaved} onClose={onClose} actions={download}>
      <p>{refusal.message}</p>
      {refusal.report && <ProblemList report={refusal.report} showFiles />}
    </Dialog>
  );
}

/** Saves or downloads every changed file, then says what became of them until the next edit. */
export function SaveButton({ book }: { book: Workbook }) {
  const [refusal, setRefusal] = useState<SaveRefusal>();
  const [done, setDone] = useState<{ files: unknown; word: "saved" | "downloaded"; paths: string }>();
  const files = book.history.value;
  const paths = book.changedPaths.value;
  const conclude = (word: "saved" | "downloaded") =>
    setDone({ files: book.history.value, word, paths: paths.join(", ") });

  const download = () => {
    for (const path of paths) downloadDocument(book.workshop, path, files[path] ?? null);
    conclude("downloaded");
  };
  const save = async () => {
    for (const path of paths) {
      const clashes = await book.catchUp(path).catch(() => null);
      if (!clashes) return setRefusal({ message: texts.cannotReread(path) });
      if (clashes.length > 0) return setRefusal({ message: texts.changedMeanwhile(clashes.join(", ")) });
      const document = book.valueAt(path) ?? null;
      const refused = await saveInStudio(path, document, { remplacer: "true" });
      if (refused) return setRefusal(refused);
      book.markSaved(path, document);
    }
    conclude("saved");
  };

  return (
    <>
      <button
        type="button"
        class="button primary save"
        disabled={paths.length === 0 || book.report.value.errors.length > 0}
        onClick={hasStudio.value ? save : download}
      >
        {hasStudio.value ? texts.save : texts.download}
      </button>
      <p class="aside save-status" role="status">
        {done?.files === files && texts[done.word](done.paths)}
      </p>
      {refusal && (
        <RefusalDialog refusal={refusal} onDownload={download} onClose={() => setRefusal(undefined)} />
      )}
    </>
  );
}
