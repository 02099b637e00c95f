// "Open a level file": by the picker, or by dropping it anywhere on the page.
import { texts } from "games/gardiens/web/map/texts";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Report } from "games/gardiens/web/module/types";
import { keepOwnLevel, type LevelFile } from "games/gardiens/web/store/own_level";
import { Icon } from "games/gardiens/web/theme/icon";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";

/** Far above the module's own limit, which it reports: a film dropped by mistake is not read whole. */
const mostBytesRead = 4 * 1024 * 1024;

interface Checked {
  file: LevelFile;
  report: Report;
}

async function check(gardiens: Gardiens, chosen: File): Promise<Checked> {
  const { name } = chosen;
  try {
    const bytes = new Uint8Array(await chosen.slice(0, mostBytesRead).arrayBuffer());
    return { file: { name, bytes }, report: gardiens.checkLevel(name, bytes) };
  } catch (error) {
    // A folder, or a file that has gone since it was chosen.
    if (!(error instanceof DOMException)) throw error;
    const errors = [{ code: "unreadable", file: name, path: "", parameters: {} }];
    return { file: { name, bytes: new Uint8Array() }, report: { ok: false, errors, advice: [] } };
  }
}

/** True while a file is held over the page. */
function useFileDrop(onDrop: (file: File) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (
      type: "dragenter" | "dragleave" | "dragover" | "drop",
      act?: (files: FileList) => void,
    ) => {
      const onDrag = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act?.(event.dataTransfer.files);
      };
      window.addEventListener(type, onDrag, { signal: listening.signal });
    };
    listen("dragenter", () => setDepth((entered) => entered + 1));
    listen("dragleave", () => setDepth((entered) => Math.max(0, entered - 1)));
    listen("dragover");
    listen("drop", ([file]) => {
      setDepth(0);
      if (file) onDrop(file);
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}

function play(file: LevelFile): void {
  location.assign(keepOwnLevel(file));
}

export function LevelFileOpener({ gardiens }: { gardiens: Gardiens }) {
  const picker = useRef<HTMLInputElement>(null);
  const [checked, setChecked] = useState<Checked>();

  const open = async (chosen: File) => {
    const result = await check(gardiens, chosen);
    const isFlawless = result.report.ok && result.report.advice.length === 0;
    setChecked(isFlawless ? undefined : result);
    if (isFlawless) play(result.file);
  };
  const isHeld = useFileDrop(open);
  const pick = () => picker.current?.click();
  const onPicked = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const chosen = input.files?.[0];
    if (chosen) await open(chosen);
    input.value = ""; // The same file, once corrected, must count as a change.
  };

  return (
    <section class="den den-file panel">
      <h2 class="den-title plate stone">
        <Icon name="file" /> {texts.ownLevels}
      </h2>
      <p>{texts.ownLevelsHelp}</p>
      <button type="button" class="button" onClick={pick}>
        {texts.openFile}
      </button>
      <input ref={picker} type="file" hidden onChange={onPicked} />
      {isHeld && <div class="drop-veil display outlined">{texts.dropHere}</div>}
      {checked && (
        <Dialog
          title={checked.report.ok ? texts.fileAdvised : texts.fileRefused}
          class={checked.report.ok ? "file-report" : "file-report refused"}
          onClose={() => setChecked(undefined)}
          actions={
            <>
              <button type="button" class="button" onClick={pick}>
                {texts.otherFile}
              </button>
              {checked.report.ok && (
                <button type="button" class="button primary" autofocus onClick={() => play(checked.file)}>
                  <Icon name="play" /> {texts.play}
                </button>
              )}
            </>
          }
        >
          <p class="file-name">
            <Icon name="file" /> {checked.file.name}
          </p>
          <ProblemList report={checked.report} />
        </Dialog>
      )}
    </section>
  );
}
