// What fills a page that is not ready, or never will be.
import type { ComponentChildren } from "preact";
import { DownloadError } from "web/download";
import { ReportError } from "web/problems";
import { commonTexts } from "web/texts";
import { HomeLink } from "web/ui/home_link";
import { ProblemList } from "web/ui/problem_list";

export function Loading() {
  return (
    <div class="status status-loading" role="status">
      <div class="loading-dots">
        <i />
        <i />
        <i />
      </div>
      <p>{commonTexts.loading}</p>
    </div>
  );
}

interface MessageProps {
  title: string;
  /** What to do next, besides going back to the shelf. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Message({ title, actions, children }: MessageProps) {
  return (
    <div class="status">
      <div class="dialog panel" role="alert">
        <h1 class="dialog-title">{title}</h1>
        <div class="dialog-body">{children}</div>
        <div class="dialog-actions">
          <HomeLink />
          {actions}
        </div>
      </div>
    </div>
  );
}

const isOffline = (error: unknown) => error instanceof DownloadError && error.status === undefined;

function Cause({ error }: { error: unknown }) {
  if (isOffline(error)) return <p>{commonTexts.offlineHelp}</p>;
  if (error instanceof DownloadError) return <p>{commonTexts.missingFile(error.address)}</p>;
  if (error instanceof ReportError) {
    return (
      <>
        <p>{commonTexts.brokenData}</p>
        <ProblemList report={error.report} showFiles />
      </>
    );
  }
  return (
    <>
      <p>{commonTexts.failureHelp}</p>
      <code>{String(error)}</code>
    </>
  );
}

/** Explains whatever was thrown while the page started. `children` are other ways out. */
export function Failure({ error, children }: { error: unknown; children?: ComponentChildren }) {
  return (
    <Message
      title={isOffline(error) ? commonTexts.offlineTitle : commonTexts.failureTitle}
      actions={
        <>
          {children}
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {commonTexts.retry}
          </button>
        </>
      }
    >
      <Cause error={error} />
    </Message>
  );
}
