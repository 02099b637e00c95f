// personnages.html[?monde=N|nouveaux][&niveau=N]
import "games/gardiens/web/problems";
import { GalleryPage } from "games/gardiens/web/gallery/gallery_page";
import { MapLink } from "games/gardiens/web/game/cards/failures";
import { loadAtlas } from "games/gardiens/web/map/atlas";
import { render } from "preact";
import { keepForOffline } from "web/offline/install";
import { Failure, Loading } from "web/ui/status";

render(<Loading />, document.body);
loadAtlas().then(
  (atlas) => {
    render(<GalleryPage atlas={atlas} />, document.body);
    keepForOffline("../");
  },
  (error: unknown) =>
    render(
      <Failure error={error}>
        <MapLink />
      </Failure>,
      document.body,
    ),
);
