// A player's files, from a picker or dropped anywhere on the page.
import { useEffect, useState } from "preact/hooks";

/** Empties `picker`, so that the same file, once mended, counts as a change. */
export function takePicked(picker: HTMLInputElement): File[] {
  const files = [...(picker.files ?? [])];
  picker.value = "";
  return files;
}

/** True while files are held over the page. The `onDrop` of the first render is the one that is called. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (
      type: "dragenter" | "dragleave" | "dragover" | "drop",
      act?: (files: FileList) => void,
    ) => {
      const onDrag = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act?.(event.dataTransfer.files);
      };
      window.addEventListener(type, onDrag, { signal: listening.signal });
    };
    listen("dragenter", () => setDepth((entered) => entered + 1));
    listen("dragleave", () => setDepth((entered) => Math.max(0, entered - 1)));
    listen("dragover");
    listen("drop", (files) => {
      setDepth(0);
      onDrop([...files]);
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}
