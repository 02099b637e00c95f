// editeur.html, editeur.html?niveau=ID or editeur.html#LINK
import { EditorPage } from "games/gardiens/web/workshop/editor/editor_page";
import { followAddress } from "games/gardiens/web/workshop/editor/files/sources";
import { onPageKey } from "games/gardiens/web/workshop/editor/plan/keyboard";
import { Editor, EditorContext } from "games/gardiens/web/workshop/editor/state/editor";
import { startTool } from "games/gardiens/web/workshop/frame/start";

startTool(async (loaded) => {
  const editor = new Editor(loaded);
  await followAddress(editor);
  addEventListener("hashchange", () => followAddress(editor));
  addEventListener("keydown", (event) => editor.view.value === "plan" && onPageKey(editor.drawing, event));
  return (
    <EditorContext.Provider value={editor}>
      <EditorPage />
    </EditorContext.Provider>
  );
});
