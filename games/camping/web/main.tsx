import { App, AppContext } from "games/camping/web/app";
import { Backdrop } from "games/camping/web/art/backdrop";
import { Dialogs } from "games/camping/web/dialogs/dialogs";
import { loadCamping } from "games/camping/web/module/load";
import { TableScreen } from "games/camping/web/table/table_screen";
import { Title } from "games/camping/web/title/title";
import { type ComponentChildren, render } from "preact";
import { keepForOffline } from "web/offline/install";
import { ReportError } from "web/problems";
import { Failure, Loading } from "web/ui/status";
import { StorageNotice } from "web/ui/storage_notice";

function Screen({ app }: { app: App }) {
  const match = app.match.value;
  return (
    <AppContext.Provider value={app}>
      {match ? <TableScreen key={match} match={match} /> : <Title />}
      <Dialogs />
      <StorageNotice />
    </AppContext.Provider>
  );
}

function present(content: ComponentChildren): void {
  render(
    <>
      <Backdrop />
      {content}
    </>,
    document.querySelector("#interface") as Element,
  );
}

async function start(): Promise<void> {
  const { camping, content, wasmBinary } = await loadCamping();
  if (!content.value) throw new ReportError(content);
  present(<Screen app={new App(camping, content.value, wasmBinary)} />);
  void keepForOffline("../");
}

present(<Loading />);
start().catch((error: unknown) => present(<Failure error={error} />));
