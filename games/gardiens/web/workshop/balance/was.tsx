import { texts } from "games/gardiens/web/workshop/balance/texts";

/** A figure, and what it was before the edits when that differs. */
export function Was({ now, before }: { now: string; before: string | undefined }) {
  if (before === undefined || before === now) return <span class="was">{now}</span>;
  return (
    <span class="was">
      <ins>{now}</ins> <small>{texts.was(before)}</small>
    </span>
  );
}
