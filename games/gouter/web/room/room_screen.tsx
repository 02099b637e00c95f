// All that floats over the cake, by the room's phase.
import { useApp } from "games/gouter/web/app";
import { Banners } from "games/gouter/web/hud/banners";
import { Gauges } from "games/gouter/web/hud/gauges";
import { NameTags } from "games/gouter/web/hud/name_tags";
import { TopBar } from "games/gouter/web/hud/top_bar";
import { TouchPad } from "games/gouter/web/hud/touch_pad";
import type { Room } from "games/gouter/web/module/types";
import type { Connection } from "games/gouter/web/party/connection";
import { isPlayed, ownMembers } from "games/gouter/web/party/members";
import { Pause } from "games/gouter/web/results/pause";
import { Trophies } from "games/gouter/web/results/trophies";
import { RoomDialogs } from "games/gouter/web/room/dialogs";
import { WarmUp } from "games/gouter/web/room/warm_up";
import { Kitchen } from "games/gouter/web/theme/kitchen";
import { Farewell, LostConnection, LostPicture } from "games/gouter/web/troubles/troubles";
import { Loading } from "web/ui/status";
import "./room.css";

function Playing({ room }: { room: Room }) {
  const { controls } = useApp();
  const seat = ownMembers(room)[0]?.seat ?? null;
  const isTouch = controls.device.value === "touch";
  return (
    // A button that took the focus from a click would take the player's keys with it.
    // biome-ignore lint/a11y/noStaticElementInteractions: it only declines the focus.
    <div class="overlay" data-phase={room.phase} onMouseDown={(event) => event.preventDefault()}>
      <NameTags room={room} />
      {isTouch && seat !== null && <TouchPad seat={seat} />}
      <TopBar room={room} />
      {room.phase === "warm-up" && <WarmUp room={room} />}
      <Gauges room={room} from={isTouch ? 1 : 0} />
      <Banners room={room} />
    </div>
  );
}

export function RoomScreen({ connection }: { connection: Connection }) {
  const { scene } = useApp();
  const room = connection.room.value;
  const isRetrying = connection.state.value === "retrying";
  if (connection.farewell.value) return <Farewell code={connection.farewell.value} />;
  if (!room) return <Kitchen>{isRetrying ? <LostConnection /> : <Loading />}</Kitchen>;
  return (
    <>
      {isPlayed(room) && <Playing room={room} />}
      {room.phase === "pause" && <Pause room={room} />}
      {room.phase === "trophies" && <Trophies room={room} />}
      <RoomDialogs room={room} />
      {scene.gl.state.value === "lost" && <LostPicture />}
      {isRetrying && <LostConnection />}
    </>
  );
}
