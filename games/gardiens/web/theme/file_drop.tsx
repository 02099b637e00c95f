// A player's file, from the picker or dropped anywhere on the page.
import { useEffect, useRef, useState } from "preact/hooks";
import "./file_drop.css";

/** Far above the module's own limits, which it reports: a film dropped by mistake is not read whole. */
const mostBytesRead = 4 * 1024 * 1024;

export interface ChosenFile {
  name: string;
  /** Null for a folder, or a file that has gone since it was chosen. */
  bytes: Uint8Array | null;
}

async function read(file: File): Promise<ChosenFile> {
  const { name } = file;
  try {
    return { name, bytes: new Uint8Array(await file.slice(0, mostBytesRead).arrayBuffer()) };
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return { name, bytes: null };
  }
}

export function unreadable(file: string) {
  return { ok: false, errors: [{ code: "unreadable", file, path: "", parameters: {} }], advice: [] };
}

/** True while a file is held over the page. */
function useFileDrop(onDrop: (file: File) => void): boolean {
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
    listen("drop", ([file]) => {
      setDepth(0);
      if (file) onDrop(file);
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}

/** `elements` must be rendered. `invitation` covers the page while a file is held over it. */
export function useFileChoice(invitation: string, onChosen: (file: ChosenFile) => void) {
  const picker = useRef<HTMLInputElement>(null);
  const isHeld = useFileDrop((file) => read(file).then(onChosen));
  const onPicked = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) onChosen(await read(file));
    input.value = ""; // The same file, once corrected, must count as a change.
  };
  const elements = (
    <>
      <input ref={picker} type="file" hidden onChange={onPicked} />
      {isHeld && <div class="drop-veil display outlined">{invitation}</div>}
    </>
  );
  return { pick: () => picker.current?.click(), elements };
}
