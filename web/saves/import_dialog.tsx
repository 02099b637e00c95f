// Shows what a file would change, and changes it if the player agrees.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { inLanguage } from "web/language";
import { type Entries, presentEntries, readArchive } from "web/saves/archive";
import { causes, fileTroubles, texts } from "web/saves/import_texts";
import { carryOut, planImport, type Side } from "web/saves/importing";
import { items } from "web/saves/items";
import type { Label } from "web/saves/saved_item";
import type { WriteTrouble } from "web/storage";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";

/** A file may hold any number of unknown keys, of any length. */
const longestLine = 400;

/** One line for each owner. */
function List({ title, labels }: { title: string; labels: Label[] }) {
  if (labels.length === 0) return null;
  const namesOf = (owner: string) =>
    labels.flatMap((label) => (label.owner === owner ? inLanguage(label.name) : [])).join(", ");
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {[...new Set(labels.map(({ owner }) => owner))].map((owner) => (
          <li key={owner}>{texts.line(owner, namesOf(owner).slice(0, longestLine))}</li>
        ))}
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
  const actions = choices || (
    <button type="button" class="button primary" onClick={onClose}>
      {commonTexts.understood}
    </button>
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
    changes.filter(({ clashes }) => clashes === clashing).map(({ item }) => item.label);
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
      <List title={texts.clashing} labels={clashing} />
      <List
        title={texts.leftOut}
        labels={leftOut.map(({ label, cause }) => ({
          ...label,
          name: `${inLanguage(label.name)} (${causes[cause]})`,
        }))}
      />
      <List title={texts.added} labels={added} />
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
