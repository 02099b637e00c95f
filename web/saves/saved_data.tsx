// The two buttons that take a player's saved data out of the browser, and into another.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { catalogue } from "web/language";
import { saveFile } from "web/save_file";
import { presentEntries, writeArchive } from "web/saves/archive";
import { commonTexts } from "web/texts";
import { takePicked } from "web/ui/chosen_files";
import "./saved_data.css";

const texts = catalogue({
  fr: {
    help: "Un seul fichier emporte tes quatre jeux vers un autre navigateur.",
    export: "Exporter",
    import: "Importer…",
  },
  en: {
    help: "One file carries all four games to another browser.",
    export: "Export",
    import: "Import…",
  },
});

function exportAll(): void {
  const file = writeArchive(presentEntries(), new Date());
  saveFile(file.name, file);
}

export function SavedData() {
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useSignal<JSX.Element | null>(null);
  const close = () => {
    outcome.value = null;
  };
  const onPicked = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const [file] = takePicked(input);
    if (!file) return;
    // It brings every game's stores with it, so it comes only when asked for.
    const importer = await import("web/saves/import_dialog").catch(() => null);
    outcome.value = (await importer?.importDialog(file, close)) ?? (
      <p role="alert">{commonTexts.offlineHelp}</p>
    );
  };
  return (
    <div class="saved-data">
      <p>{texts.help}</p>
      <button type="button" class="button" onClick={exportAll}>
        {texts.export}
      </button>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {texts.import}
      </button>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={onPicked} />
      {outcome.value}
    </div>
  );
}
