// Following the size of an element.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Calls `onResize` before the next paint, then at each change. Gives what an effect returns to stop it. */
export function watchSize(element: Element | null, onResize: (content: DOMRectReadOnly) => void): () => void {
  const observer = new ResizeObserver(([entry]) => entry && onResize(entry.contentRect));
  if (element) observer.observe(element);
  return () => observer.disconnect();
}

/** `width` is 0 until `element` is given to a <div> and laid out. */
export function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => watchSize(element.current, (content) => setWidth(content.width)), []);
  return { element, width };
}
