// A player's file, from the picker or dropped anywhere on the page.

import { useRef } from "preact/hooks";
import { takePicked, useFileDrop } from "web/ui/chosen_files";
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

/** `elements` must be rendered. `invitation` covers the page while a file is held over it. */
export function useFileChoice(invitation: string, onChosen: (file: ChosenFile) => void) {
  const picker = useRef<HTMLInputElement>(null);
  const chooseFirst = ([file]: File[]) => file && read(file).then(onChosen);
  const isHeld = useFileDrop(chooseFirst);
  const elements = (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => chooseFirst(takePicked(currentTarget))}
      />
      {isHeld && <div class="drop-veil display outlined">{invitation}</div>}
    </>
  );
  return { pick: () => picker.current?.click(), elements };
}
