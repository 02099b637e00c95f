import { useFileChoice } from "games/gardiens/web/theme/file_drop";
import { ActionBar } from "games/gardiens/web/workshop/editor/action_bar";
import {
  NewDialog,
  OpenDialog,
  RefusedDialog,
  ReplaceDraftDialog,
} from "games/gardiens/web/workshop/editor/files/open_dialogs";
import { SaveDialog } from "games/gardiens/web/workshop/editor/files/save_dialog";
import { ShareDialog } from "games/gardiens/web/workshop/editor/files/share_dialog";
import { offer, readFile } from "games/gardiens/web/workshop/editor/files/sources";
import { texts as fileTexts } from "games/gardiens/web/workshop/editor/files/texts";
import { CastForm } from "games/gardiens/web/workshop/editor/form/cast_form";
import { LevelForm } from "games/gardiens/web/workshop/editor/form/level_form";
import { WavesForm } from "games/gardiens/web/workshop/editor/form/waves_form";
import { tabNames } from "games/gardiens/web/workshop/editor/names";
import { Plan } from "games/gardiens/web/workshop/editor/plan/plan";
import { Preview } from "games/gardiens/web/workshop/editor/plan/preview";
import { PlanStrip, ToolRail } from "games/gardiens/web/workshop/editor/plan/tools";
import { Problems } from "games/gardiens/web/workshop/editor/review/problems";
import { TuningDialog } from "games/gardiens/web/workshop/editor/review/tuning_dialog";
import { VerdictLine, VerdictPanel } from "games/gardiens/web/workshop/editor/review/verdict";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { tabs } from "games/gardiens/web/workshop/editor/state/places";
import { Switch } from "games/gardiens/web/workshop/frame/inputs";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { ToolNav } from "games/gardiens/web/workshop/frame/tool_bar";
import { StorageNotice } from "web/ui/storage_notice";
import "./editor.css";
import "./form/form.css";
import "./review/review.css";
import "./files/files.css";

const panels = { level: LevelForm, waves: WavesForm, cast: CastForm, balance: VerdictPanel };
const plainDialogs = { new: NewDialog, share: ShareDialog, save: SaveDialog, tune: TuningDialog };

function Dialogs() {
  const editor = useEditor();
  const { pick, elements } = useFileChoice(fileTexts.dropHere, (file) =>
    offer(editor, readFile(editor.workshop, file)),
  );
  const onClose = () => editor.show(undefined);
  const shown = () => {
    const dialog = editor.dialog.value;
    if (!dialog) return null;
    if (dialog.name === "open") return <OpenDialog pickFile={pick} onClose={onClose} />;
    if (dialog.name === "refused") return <RefusedDialog refusal={dialog.refusal} onClose={onClose} />;
    if (dialog.name === "replace") return <ReplaceDraftDialog level={dialog.level} onClose={onClose} />;
    const Shown = plainDialogs[dialog.name];
    return <Shown onClose={onClose} />;
  };
  return (
    <>
      {elements}
      {shown()}
    </>
  );
}

function Side() {
  const editor = useEditor();
  const tab = editor.tab.value;
  const Panel = panels[tab];
  return (
    <aside class="editor-side" aria-label={frameTexts.settings}>
      <Switch
        name={frameTexts.settings}
        value={tab}
        options={tabs.map((name) => [name, tabNames[name]])}
        onChoose={(chosen) => {
          editor.pointAt(undefined);
          editor.chosenTab.value = chosen;
        }}
      />
      <div key={tab} class="workshop-settings">
        <Panel />
      </div>
      <Problems />
      <VerdictLine />
    </aside>
  );
}

export function EditorPage() {
  const isPlan = useEditor().view.value === "plan";
  return (
    <div class="workshop editor">
      <ToolNav tool="editeur" />
      <main class="editor-main">
        <ActionBar />
        <ToolRail />
        <div class="editor-picture">
          <Preview />
          {isPlan && <Plan />}
        </div>
        {isPlan && <PlanStrip />}
      </main>
      <Side />
      <Dialogs />
      <StorageNotice />
    </div>
  );
}
