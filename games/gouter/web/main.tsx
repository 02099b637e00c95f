import { App, AppContext } from "games/gouter/web/app";
import { startClock } from "games/gouter/web/clock";
import { Nearby } from "games/gouter/web/lobby/nearby";
import { Title } from "games/gouter/web/lobby/title";
import { loadGouter } from "games/gouter/web/module/load";
import { route } from "games/gouter/web/party/route";
import { RoomScreen } from "games/gouter/web/room/room_screen";
import { Kitchen } from "games/gouter/web/theme/kitchen";
import { Unplayable } from "games/gouter/web/troubles/troubles";
import { render } from "preact";
import { ReportError } from "web/problems";
import { Failure, Loading } from "web/ui/status";
import { StorageNotice } from "web/ui/storage_notice";

function Screen({ app }: { app: App }) {
  const connection = app.connection.value;
  if (app.scene.gl.state.value === "missing") return <Unplayable cause="noWebGl" />;
  if (app.host.reach.value === "none") return <Unplayable cause="noServer" />;
  if (app.host.facts.value?.enabled === false) return <Unplayable cause="roomsOff" />;
  if (connection) return <RoomScreen connection={connection} />;
  return (
    <Kitchen>
      {route.value.screen === "nearby" ? <Nearby /> : <Title />}
      <StorageNotice />
    </Kitchen>
  );
}

async function start(root: Element): Promise<void> {
  const { gouter, content, wasmBinary } = await loadGouter();
  if (!content.value) throw new ReportError(content);
  const app = new App(
    gouter,
    content.value,
    wasmBinary,
    document.querySelector("#cake") as HTMLCanvasElement,
  );
  app.host.refresh();
  render(
    <AppContext.Provider value={app}>
      <Screen app={app} />
    </AppContext.Provider>,
    root,
  );
  startClock({ gouter, tick: (seconds, draw) => app.tick(seconds, draw) });
}

const root = document.querySelector("#interface") as Element;
render(
  <Kitchen>
    <Loading />
  </Kitchen>,
  root,
);
start(root).catch((error: unknown) =>
  render(
    <Kitchen>
      <Failure error={error} />
    </Kitchen>,
    root,
  ),
);
