import { useEffect, useState } from "preact/hooks";

/** False for a moment after a screen appears, while players are still hammering their buttons. */
export function useSettled(milliseconds: number): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), milliseconds);
    return () => clearTimeout(timer);
  }, []);
  return isSettled;
}
