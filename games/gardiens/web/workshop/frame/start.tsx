import studioProblems from "games/gardiens/data/studio.json";
import "games/gardiens/web/problems";
import { findStudio } from "games/gardiens/web/workshop/frame/saving";
import { type LoadedWorkshop, loadWorkshop } from "games/gardiens/web/workshop/module/load";
import { type ComponentChild, render } from "preact";
import { addProblemCatalogue } from "web/problems";
import { storageTrouble } from "web/storage";
import { askBeforeGoingHomeIf } from "web/ui/home_link";
import { Failure, Loading } from "web/ui/status";
import "./frame.css";
import "./controls.css";

addProblemCatalogue(studioProblems);
askBeforeGoingHomeIf(() => storageTrouble.value !== undefined);

/** Loads the module, then shows the page that `open` gives, or why it cannot. */
export async function startTool(open: (loaded: LoadedWorkshop) => Promise<ComponentChild>): Promise<void> {
  render(<Loading />, document.body);
  findStudio();
  try {
    render(await open(await loadWorkshop()), document.body);
  } catch (error) {
    render(<Failure error={error} />, document.body);
  }
}
