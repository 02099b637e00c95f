// Saves into the studio if there is one to write in, and else in the browser.
import { levelPath } from "games/gardiens/web/module/load";
import { keptLevels } from "games/gardiens/web/store/kept_levels";
import { campaignOf, refreshCampaign } from "games/gardiens/web/workshop/editor/files/library";
import { type Closable, Question } from "games/gardiens/web/workshop/editor/files/open_dialogs";
import { downloadDraft } from "games/gardiens/web/workshop/editor/files/share_dialog";
import { texts } from "games/gardiens/web/workshop/editor/files/texts";
import { IdField } from "games/gardiens/web/workshop/editor/form/level_form";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { Select } from "games/gardiens/web/workshop/frame/inputs";
import { RefusalDialog } from "games/gardiens/web/workshop/frame/save_button";
import { hasStudio, type SaveRefusal, saveInStudio } from "games/gardiens/web/workshop/frame/saving";
import { useState } from "preact/hooks";
import type { JsonValue } from "web/json_edits";
import { inLanguage } from "web/language";
import { wordProblem } from "web/problems";
import { Dialog } from "web/ui/dialog";

type Outcome = "saved" | "taken" | SaveRefusal;

interface Order {
  id: string;
  level: JsonValue;
  /** From 1; 0 for none. */
  world: number;
  mayReplace: boolean;
}

function keepInBrowser({ id, level, mayReplace }: Order): Outcome {
  if (!mayReplace && keptLevels.value.some((kept) => kept.id === id)) return "taken";
  keptLevels.update((all) => [{ id, level }, ...all.filter((kept) => kept.id !== id)], id);
  return keptLevels.isKept ? "saved" : { message: texts.browserRefuses };
}

async function writeInStudio({ id, level, world, mayReplace }: Order): Promise<Outcome> {
  const options = { monde: `${world}`, ...(mayReplace && { remplacer: "true" as const }) };
  const refusal = await saveInStudio(levelPath(id), level, options);
  if (refusal?.report?.errors.some(({ code }) => code === "studio-level-exists")) return "taken";
  return refusal ?? "saved";
}

function SavedDialog({ where, onClose }: Closable & { where: string }) {
  const actions = (
    <>
      <a class="button" href="./">
        {texts.seeTheMap}
      </a>
      <button type="button" class="button primary" autofocus onClick={onClose}>
        {texts.goOn}
      </button>
    </>
  );
  return (
    <Dialog title={texts.saved} onClose={onClose} actions={actions}>
      <p>{texts.savedUnder(where)}</p>
    </Dialog>
  );
}

export function SaveDialog({ onClose }: Closable) {
  const { draft, workshop } = useEditor();
  const [chosenWorld, chooseWorld] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome | "saving">();
  // The id as the game reads it, whatever its capitals and accents.
  const { value: checked, errors } = workshop.game.checkLevel("draft", draft.bytes.value);
  const isArena = draft.valueAt(["survie"]) === true;
  const world = isArena || !hasStudio.value ? 0 : (chosenWorld ?? checked?.place?.world ?? 0);
  const outside = isArena && hasStudio.value ? texts.challenge : texts.ownLevels;
  const places = [outside, ...campaignOf(workshop).worlds.map(({ name }) => inLanguage(name))];

  const save = async (mayReplace: boolean) => {
    if (!checked) return;
    setOutcome("saving");
    draft.set(["id"], checked.id);
    const order = { id: checked.id, level: draft.level, world, mayReplace };
    const result = hasStudio.value ? await writeInStudio(order) : keepInBrowser(order);
    if (result === "saved") draft.markSaved(order.level);
    if (result === "saved" && hasStudio.value) await refreshCampaign(workshop);
    setOutcome(result);
  };
  const back = () => setOutcome(undefined);

  if (outcome === "saved") return <SavedDialog where={places[world] ?? ""} onClose={onClose} />;
  if (typeof outcome === "object")
    return <RefusalDialog refusal={outcome} onDownload={() => downloadDraft(draft)} onClose={back} />;
  if (outcome === "taken") {
    return (
      <Question
        title={texts.replaceNamed(checked?.id ?? "")}
        yes={texts.replace}
        onYes={() => save(true)}
        onClose={back}
      >
        <p>{texts.replaceHelp}</p>
      </Question>
    );
  }
  const action = (
    <button
      type="button"
      class="button primary"
      autofocus
      disabled={!checked || outcome === "saving"}
      onClick={() => save(false)}
    >
      {texts.save}
    </button>
  );
  return (
    <Dialog
      title={hasStudio.value ? texts.saveInStudio : texts.saveInBrowser}
      onClose={onClose}
      actions={action}
    >
      <IdField />
      {errors[0] && <p role="alert">{wordProblem(errors[0])}</p>}
      {hasStudio.value && !isArena ? (
        <div class="field">
          <span class="field-name">{texts.where}</span>
          <Select
            name={texts.where}
            value={`${world}`}
            options={places.map((name, index) => [`${index}`, name])}
            onChoose={(index) => chooseWorld(Number(index))}
          />
        </div>
      ) : (
        <p class="aside">{hasStudio.value ? texts.arenaHelp : texts.browserHelp}</p>
      )}
    </Dialog>
  );
}
