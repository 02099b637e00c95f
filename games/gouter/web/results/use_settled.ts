import { useEffect, useState } from "preact/hooks";

const settlingMilliseconds = 700;

/** False for a moment after a screen appears, while players are still hammering their buttons. */
export function useSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), settlingMilliseconds);
    return () => clearTimeout(timer);
  }, []);
  return isSettled;
}
