// What a workshop works out on demand and shows in a dialog: its contact sheets and its full tour.
import { downloadSheet, drawSheet, type Sheet } from "games/gardiens/web/workshop/frame/contact_sheet";
import { JobFailure } from "games/gardiens/web/workshop/frame/job_failure";
import { Latest, type Run } from "games/gardiens/web/workshop/frame/latest";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "web/ui/dialog";

export interface Findings {
  table?: ComponentChildren;
  sheets?: Sheet[];
}

export interface Review {
  name: string;
  /** Undefined once it has given up. */
  work(run: Run<Findings>): Promise<Findings | undefined>;
}

function SheetView({ sheet }: { sheet: Sheet }) {
  const canvas = useMemo(() => drawSheet(sheet), [sheet]);
  return (
    <figure class="sheet">
      <div role="img" aria-label={sheet.title} ref={(holder) => holder?.replaceChildren(canvas)} />
      <button type="button" class="button" onClick={() => downloadSheet(sheet)}>
        {texts.download} {sheet.fileName}.png
      </button>
    </figure>
  );
}

function ReviewDialog({ review, job, onClose }: { review: Review; job: Latest<Findings>; onClose(): void }) {
  const findings = job.value.value;
  return (
    <Dialog title={review.name} class="review" onClose={onClose}>
      {job.isBusy.value && <progress aria-label={texts.working} value={job.progress.value} />}
      <JobFailure failure={job.failure.value} />
      {findings?.table && <div class="table-scroll">{findings.table}</div>}
      {findings?.sheets?.map((sheet) => (
        <SheetView key={sheet.fileName} sheet={sheet} />
      ))}
    </Dialog>
  );
}

/** A button for each. Closing the dialog stops the work. */
export function Reviews({ reviews }: { reviews: Review[] }) {
  const [job] = useState(() => new Latest<Findings>());
  const [open, setOpen] = useState<Review>();
  useEffect(() => {
    if (open) job.start(open.work);
    return () => {
      job.cancel();
      job.value.value = undefined;
    };
  }, [open, job]);
  return (
    <>
      {reviews.map((review) => (
        <button key={review.name} type="button" class="button" onClick={() => setOpen(review)}>
          {review.name}
        </button>
      ))}
      {open && <ReviewDialog review={open} job={job} onClose={() => setOpen(undefined)} />}
    </>
  );
}
