// Shows what a file would change, and changes it if the player agrees.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { inLanguage } from "web/language";
import { type Entries, presentEntries, readArchive } from "web/saves/archive";
import { causes, fileTroubles, texts } from "web/saves/import_texts";
import { carryOut, planImport, type Side } from "web/saves/importing";
import { items } from "web/saves/items";
import type { WriteTrouble } from "web/storage";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";

const mostLines = 30;

function List({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {lines.slice(0, mostLines).map((line) => (
          <li key={line}>{line.slice(0, 120)}</li>
        ))}
        {lines.length > mostLines && <li>{texts.andMore(lines.length - mostLines)}</li>}
      </ul>
    </section>
  );
}

interface FrameProps {
  onClose: () => void;
  /** Without them, there is only something to read. */
  choices?: ComponentChildren;
  children: ComponentChildren;
}

function Frame({ onClose, choices, children }: FrameProps) {
  const actions = (
    <>
      <button type="button" class={choices ? "button" : "button primary"} onClick={onClose}>
        {choices ? commonTexts.cancel : commonTexts.understood}
      </button>
      {choices}
    </>
  );
  return (
    <Dialog title={texts.title} class="import-dialog" onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}

function Import({ entries, onClose }: { entries: Entries; onClose: () => void }) {
  const outcome = useSignal<WriteTrouble | "done" | null>(null);
  if (outcome.value) {
    const words = outcome.value === "done" ? texts.done : `${texts[outcome.value]} ${texts.unchanged}`;
    return (
      <Frame key="outcome" onClose={onClose}>
        <p>{words}</p>
      </Frame>
    );
  }

  // Made again at the click, since another tab may have saved meanwhile.
  const plan = () => planImport(items, entries, presentEntries());
  const choice = (winner: Side, label: string, kind: string) => (
    <button
      type="button"
      class={`button ${kind}`}
      onClick={() => {
        outcome.value = carryOut(plan(), winner) ?? "done";
      }}
    >
      {label}
    </button>
  );
  const { changes, leftOut } = plan();
  const labels = (clashing: boolean) =>
    changes.filter(({ clashes }) => clashes === clashing).map(({ item }) => inLanguage(item.label));
  const [added, clashing] = [labels(false), labels(true)];
  const choices =
    clashing.length > 0 ? (
      <>
        {choice("browser", texts.preferBrowser, "primary")}
        {choice("file", texts.preferFile, "danger")}
      </>
    ) : (
      added.length > 0 && choice("browser", texts.import, "primary")
    );
  return (
    <Frame onClose={onClose} choices={choices}>
      {changes.length === 0 && <p>{texts.nothingNew}</p>}
      <List title={texts.clashing} lines={clashing} />
      <List
        title={texts.leftOut}
        lines={leftOut.map(({ label, cause }) => `${inLanguage(label)} (${causes[cause]})`)}
      />
      <List title={texts.added} lines={added} />
    </Frame>
  );
}

export async function importDialog(file: File, onClose: () => void): Promise<JSX.Element> {
  const entries = await readArchive(file);
  if (typeof entries !== "string") return <Import entries={entries} onClose={onClose} />;
  return (
    <Frame onClose={onClose}>
      <p>
        {file.name} {fileTroubles[entries]} {texts.unchanged}
      </p>
    </Frame>
  );
}
