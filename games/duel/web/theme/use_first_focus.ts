import { useEffect, useRef } from "preact/hooks";

/** For the button that a screen opens on. Outside a dialog, `autofocus` works once a page. */
export function useFirstFocus() {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return button;
}
