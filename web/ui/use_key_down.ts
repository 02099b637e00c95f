import { useLayoutEffect } from "preact/hooks";

/** Hears the keys of the whole page, for as long as the component is shown. */
export function useKeyDown(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onKey]);
}
