import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { commonTexts } from "web/texts";

interface DialogProps {
  title: ComponentChildren;
  /** Asked for by Escape and by the corner button. Without it, only the dialog's own buttons end it. */
  onClose?: () => void;
  /** Buttons that stay in sight while the body scrolls. `autofocus` picks the first focus. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, class: className = "", children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // A body long enough to scroll takes the focus from its own first field.
    dialog?.querySelector<HTMLElement>(".dialog-body:focus input")?.focus();
    // Closing before removal hands the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  // Browsers let a second Escape close any dialog, whatever its cancel handler says.
  const onClosed = () => {
    if (!element.current?.isConnected) return;
    if (onClose) onClose();
    else element.current.showModal();
  };

  return (
    <dialog
      ref={element}
      class={`dialog panel ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== element.current) return; // A file picker's cancel bubbles.
        event.preventDefault();
        onClose?.();
      }}
      onClose={onClosed}
    >
      <h2 id={titleId} class="dialog-title">
        {title}
      </h2>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
      {onClose && (
        <button type="button" class="button dialog-close" aria-label={commonTexts.close} onClick={onClose} />
      )}
    </dialog>
  );
}
