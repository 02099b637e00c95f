import { keepInTouch } from "games/gardiens/web/online/leaderboard";
import "games/gardiens/web/problems";
import { loadAtlas } from "games/gardiens/web/map/atlas";
import { MapPage } from "games/gardiens/web/map/map_page";
import { render } from "preact";
import { keepForOffline } from "web/offline/install";
import { listenToMuteKey } from "web/options/sound_controls";
import { Failure, Loading } from "web/ui/status";

render(<Loading />, document.body);
loadAtlas().then(
  (atlas) => {
    render(<MapPage atlas={atlas} />, document.body);
    keepForOffline("../");
  },
  (error: unknown) => render(<Failure error={error} />, document.body),
);
keepInTouch();
listenToMuteKey();
