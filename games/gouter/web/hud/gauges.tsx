// What each player of this screen has ready: attack, special and candle.
import { useComputed, useSignalEffect } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import { KeyCap } from "games/gouter/web/input/key_cap";
import type { Room } from "games/gouter/web/module/types";
import { actionNames } from "games/gouter/web/options/texts";
import { ownMembers, seatStyle } from "games/gouter/web/party/members";
import { options } from "games/gouter/web/store/options";
import { Badge, Icon } from "games/gouter/web/theme/art";
import { Doodle } from "games/gouter/web/theme/doodle";
import { useRef } from "preact/hooks";

const padButtons = { attack: "X", special: "B", throw: "Y" };

/** A disc that fills as the move reloads. */
export function Charge({ seat, move }: { seat: number; move: "attack" | "special" }) {
  const { scene } = useApp();
  const element = useRef<HTMLSpanElement>(null);
  const charge = useComputed(() => scene.fighterAt(seat)?.[`${move}Charge`] ?? 100);
  useSignalEffect(() => {
    element.current?.style.setProperty("--charge", `${charge.value}%`);
    element.current?.classList.toggle("charged", charge.value >= 100);
  });
  return (
    <span ref={element} class={`disc ${move}`} role="img" aria-label={actionNames[move]}>
      <Doodle name={move} />
    </span>
  );
}

export function useHasCandle(seat: number): boolean {
  const { scene } = useApp();
  return useComputed(() => scene.fighterAt(seat)?.hasCandle ?? false).value;
}

export function Candle() {
  return (
    <span class="disc throw" role="img" aria-label={actionNames.throw}>
      <Icon id="candle" />
    </span>
  );
}

function Gauge({ seat, usesKeys, isShared }: { seat: number; usesKeys: boolean; isShared: boolean }) {
  const { content } = useApp();
  const hasCandle = useHasCandle(seat);
  const moves = hasCandle ? (["attack", "special", "throw"] as const) : (["attack", "special"] as const);
  return (
    <div class="gauge" style={seatStyle(content, seat)}>
      {isShared && <Badge seat={seat} />}
      {moves.map((move) => {
        const key = options.value.keys[move].find(Boolean);
        return (
          <span key={move} class="keyed">
            {move === "throw" ? <Candle /> : <Charge seat={seat} move={move} />}
            {usesKeys ? key && <KeyCap code={key} /> : <kbd>{padButtons[move]}</kbd>}
          </span>
        );
      })}
    </div>
  );
}

/** `from` is the first local player to need one: a touch screen's buttons are its own gauges. */
export function Gauges({ room, from }: { room: Room; from: number }) {
  const usesKeys = useApp().controls.device.value === "keys";
  if (room.phase === "warm-up") return null;
  return (
    <div class="gauges">
      {ownMembers(room).map(
        ({ seat, local }) =>
          seat !== null &&
          local >= from && (
            <Gauge key={seat} seat={seat} usesKeys={usesKeys && local === 0} isShared={room.own.length > 1} />
          ),
      )}
    </div>
  );
}
