import { effect } from "@preact/signals";
import problems from "games/gouter/data/problems.json";
import { Board } from "games/gouter/web/editor/board";
import { Editor, EditorContext } from "games/gouter/web/editor/editor";
import { FileDialogs } from "games/gouter/web/editor/file_dialogs";
import { Findings } from "games/gouter/web/editor/findings";
import { Header } from "games/gouter/web/editor/header";
import { listenToShortcuts } from "games/gouter/web/editor/shortcuts";
import { SidePanel } from "games/gouter/web/editor/side_panel";
import { texts } from "games/gouter/web/editor/texts";
import { ToolRail } from "games/gouter/web/editor/tool_rail";
import { kitchenWall } from "games/gouter/web/editor/wall";
import { loadGouter } from "games/gouter/web/module/load";
import { render } from "preact";
import { addProblemCatalogue, ReportError } from "web/problems";
import { storageTrouble } from "web/storage";
import { askBeforeGoingHomeIf } from "web/ui/home_link";
import { Failure, Loading } from "web/ui/status";
import { StorageNotice } from "web/ui/storage_notice";

async function start(): Promise<void> {
  const [{ gouter, content }, wall] = await Promise.all([loadGouter(), kitchenWall()]);
  if (!content.value) throw new ReportError(content);
  const editor = new Editor(gouter, wall);
  listenToShortcuts(editor);
  render(
    <EditorContext.Provider value={editor}>
      <div class="editor">
        <Header />
        <ToolRail />
        <main>
          <Board />
          <Findings />
        </main>
        <SidePanel />
      </div>
      <FileDialogs />
      <StorageNotice />
    </EditorContext.Provider>,
    document.body,
  );
}

addProblemCatalogue(problems);
askBeforeGoingHomeIf(() => storageTrouble.value !== undefined);
effect(() => {
  document.title = `${texts.title} · Goûtermageddon`;
});
render(<Loading />, document.body);
start().catch((error: unknown) => render(<Failure error={error} />, document.body));
