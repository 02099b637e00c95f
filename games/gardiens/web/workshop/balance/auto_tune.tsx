// Tunes the chosen level to its own target, as one edit that can be undone.
import { levelPath } from "games/gardiens/web/module/load";
import type { Level } from "games/gardiens/web/module/types";
import type { BalanceDesk } from "games/gardiens/web/workshop/balance/desk";
import { texts } from "games/gardiens/web/workshop/balance/texts";
import { wordFinding } from "games/gardiens/web/workshop/frame/balance_words";
import { Latest } from "games/gardiens/web/workshop/frame/latest";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import type { Files } from "games/gardiens/web/workshop/frame/workbook";
import type { Tuning } from "games/gardiens/web/workshop/module/judging/calls";
import { tuneLevel } from "games/gardiens/web/workshop/module/judging/jobs";
import { useEffect, useState } from "preact/hooks";

export function AutoTune({ desk, level, isMet }: { desk: BalanceDesk; level: Level; isMet: boolean }) {
  const { book } = desk;
  const [job] = useState(() => new Latest<{ tuning: Tuning; level: Level; files: Files }>());
  const files = book.history.value;
  useEffect(() => () => job.cancel(), [job, level, files]);

  const start = () =>
    job.start(async (run) => {
      const terms = desk.termsOf(level).after;
      const tuning = await desk.tuner.borrow(terms, (worker) =>
        tuneLevel(worker, terms.level, level.difficulty, run),
      );
      if (!tuning || run.isStale() || book.history.value !== files) return undefined;
      if (tuning.text && tuning.changes.length > 0)
        book.set(levelPath(level.id), [], JSON.parse(tuning.text));
      return { tuning, level, files: book.history.value };
    });

  const result = job.value.value;
  const tuning = result && result.level === level && result.files === files ? result.tuning : undefined;
  return (
    <div class="auto-tune">
      {job.isBusy.value ? (
        <>
          <button type="button" class="button" onClick={() => job.cancel()}>
            {frameTexts.stop}
          </button>
          <progress aria-label={frameTexts.working} value={job.progress.value} />
        </>
      ) : (
        !isMet && (
          <button type="button" class="button primary" onClick={start}>
            {texts.autoTune}
          </button>
        )
      )}
      <div role="status">
        {job.failure.value !== undefined && frameTexts.failed}
        {tuning?.obstacle && wordFinding(desk.content, tuning.obstacle)}
        {tuning?.confirmedOn && texts.tuned(tuning.confirmedOn.games)}
        <ul>
          {tuning?.changes.map((change) => (
            <li key={change.path}>{wordFinding(desk.content, change)}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}
