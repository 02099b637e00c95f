// "Open a level file": by the picker, or by dropping it anywhere on the page.

import { texts } from "games/gardiens/web/map/texts";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Report } from "games/gardiens/web/module/types";
import { keepOwnLevel, type LevelFile } from "games/gardiens/web/store/own_level";
import { type ChosenFile, unreadable, useFileChoice } from "games/gardiens/web/theme/file_drop";
import { Icon } from "games/gardiens/web/theme/icon";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";

interface Checked {
  file: LevelFile;
  report: Report;
}

function check(gardiens: Gardiens, { name, bytes }: ChosenFile): Checked {
  const report = bytes ? gardiens.checkLevel(name, bytes) : unreadable(name);
  return { file: { name, bytes: bytes ?? new Uint8Array() }, report };
}

function play(file: LevelFile): void {
  location.assign(keepOwnLevel(file));
}

export function LevelFileOpener({ gardiens, children }: { gardiens: Gardiens; children: ComponentChildren }) {
  const [checked, setChecked] = useState<Checked>();

  const { pick, elements } = useFileChoice(texts.dropHere, (chosen) => {
    const result = check(gardiens, chosen);
    const isFlawless = result.report.ok && result.report.advice.length === 0;
    setChecked(isFlawless ? undefined : result);
    if (isFlawless) play(result.file);
  });

  return (
    <section class="den den-file panel">
      <h2 class="den-title plate stone">
        <Icon name="file" /> {texts.ownLevels}
      </h2>
      {children}
      <p>{texts.ownLevelsHelp}</p>
      <a class="button primary" href="editeur.html">
        <Icon name="pencil" /> {texts.draw}
      </a>
      <button type="button" class="button" onClick={pick}>
        {texts.openFile}
      </button>
      {elements}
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
