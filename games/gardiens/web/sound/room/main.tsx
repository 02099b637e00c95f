// sons.html: every piece of music and every effect, in the three eras side by side.
import "games/gardiens/web/problems";
import { effect } from "@preact/signals";
import { MapLink } from "games/gardiens/web/game/cards/failures";
import { loadGardiens } from "games/gardiens/web/module/load";
import { Studio } from "games/gardiens/web/module/studio";
import { Jukebox } from "games/gardiens/web/sound/room/jukebox";
import { SoundRoom } from "games/gardiens/web/sound/room/sound_room";
import { Synthesiser } from "games/gardiens/web/sound/synthesiser";
import { soundTexts } from "games/gardiens/web/sound/texts";
import { type ComponentChild, render } from "preact";
import { GlCanvas } from "web/module/gl_canvas";
import { listenToMuteKey } from "web/options/sound_controls";
import { ReportError } from "web/problems";
import { Failure, Loading } from "web/ui/status";

const show = (view: ComponentChild) => render(view, document.body);

async function open(): Promise<ComponentChild> {
  const { gardiens, content, wasmBinary } = await loadGardiens();
  if (!content.value) throw new ReportError(content);
  const jukebox = new Jukebox(gardiens, await Synthesiser.open(gardiens, wasmBinary));
  listenToMuteKey();
  return (
    <SoundRoom jukebox={jukebox} content={content.value} studio={new Studio(GlCanvas.unseen(gardiens))} />
  );
}

effect(() => {
  document.title = `${soundTexts.room} · Petits Gardiens`;
});
show(<Loading />);
open().then(show, (error: unknown) =>
  show(
    <Failure error={error}>
      <MapLink />
    </Failure>,
  ),
);
