import { storedDraft } from "games/gardiens/web/store/editor_draft";
import { packLevel } from "games/gardiens/web/store/level_link";
import { draftLevelId, levelAddress } from "games/gardiens/web/store/own_level";
import { texts as fileTexts } from "games/gardiens/web/workshop/editor/files/texts";
import type { Draft } from "games/gardiens/web/workshop/editor/state/draft";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import { ToolIcon, type ToolIconName } from "games/gardiens/web/workshop/frame/icons";
import { Switch } from "games/gardiens/web/workshop/frame/inputs";
import { UndoRedo } from "games/gardiens/web/workshop/frame/tool_bar";

/** The address carries the draft if the browser will not keep it, and so does the way back. */
async function playDraft(draft: Draft): Promise<void> {
  const fragment = storedDraft.isKept ? "" : `#${await packLevel(draft.level)}`;
  if (fragment) history.replaceState(null, "", fragment);
  location.assign(`${levelAddress(draftLevelId)}${fragment}`);
}

interface ActionProps {
  icon: ToolIconName;
  label: string;
  disabled?: boolean;
  isPrimary?: boolean;
  onClick(): void;
}

function Action({ icon, label, disabled = false, isPrimary, onClick }: ActionProps) {
  return (
    <button
      type="button"
      class={`button action ${isPrimary ? "primary" : ""}`}
      aria-label={label}
      title={label}
      {...{ disabled, onClick }}
    >
      <ToolIcon name={icon} />
      <span>{label}</span>
    </button>
  );
}

export function ActionBar() {
  const editor = useEditor();
  const { draft, view } = editor;
  const hasErrors = !draft.isSound.value;
  return (
    <div class="action-bar">
      <Action icon="file" label={fileTexts.new} onClick={() => editor.show({ name: "new" })} />
      <Action icon="folder" label={fileTexts.open} onClick={() => editor.show({ name: "open" })} />
      <UndoRedo history={draft.history} />
      <Switch
        name={texts.view}
        value={view.value}
        options={[
          ["plan", texts.plan],
          ["preview", texts.preview],
        ]}
        onChoose={(chosen) => {
          view.value = chosen;
        }}
      />
      <Action icon="link" label={fileTexts.share} onClick={() => editor.show({ name: "share" })} />
      <Action
        icon="disk"
        label={fileTexts.save}
        disabled={hasErrors}
        onClick={() => editor.show({ name: "save" })}
      />
      <Action
        icon="play"
        label={texts.test}
        disabled={hasErrors}
        isPrimary
        onClick={() => playDraft(draft)}
      />
    </div>
  );
}
