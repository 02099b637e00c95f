import { App, AppContext } from "games/duel/web/app";
import { startClock } from "games/duel/web/clock";
import { listenToKeys } from "games/duel/web/input/keyboard";
import { Pointers } from "games/duel/web/input/pointer";
import { Interface } from "games/duel/web/interface";
import { loadDuel } from "games/duel/web/module/load";
import "games/duel/web/problems";
import { render } from "preact";
import { keepForOffline } from "web/offline/install";
import { Failure, Loading } from "web/ui/status";

async function start(root: Element): Promise<void> {
  const app = new App(await loadDuel(), document.querySelector("#forest") as HTMLCanvasElement);
  new Pointers(app);
  listenToKeys(app);
  render(
    <AppContext.Provider value={app}>
      <Interface />
    </AppContext.Provider>,
    root,
  );
  startClock({ app, duel: app.duel, tick: (seconds, draw) => app.tick(seconds, draw) });
  await keepForOffline("../");
}

const root = document.querySelector("#interface") as Element;
render(<Loading />, root);
start(root).catch((error: unknown) => render(<Failure error={error} />, root));
