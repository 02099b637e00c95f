import { useSignalEffect } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import type { Room } from "games/gouter/web/module/types";
import { nameOf, type Player, playersOf, seatStyle } from "games/gouter/web/party/members";
import { useRef } from "preact/hooks";
import "./hud.css";

/** It follows its fighter at every frame, with no rendering. */
function NameTag({ player, isOwn }: { player: Player; isOwn: boolean }) {
  const { content, scene } = useApp();
  const element = useRef<HTMLSpanElement>(null);
  useSignalEffect(() => {
    const place = scene.fighterAt(player.seat)?.overHead;
    const style = element.current?.style;
    if (!style) return;
    style.visibility = place ? "visible" : "hidden";
    if (place) style.transform = `translate(${scene.toCss(place).join("px,")}px)`;
  });
  return (
    <span
      ref={element}
      class="name-tag outlined"
      data-own={isOwn}
      data-bot={player.isBot}
      style={seatStyle(content, player.seat)}
    >
      {nameOf(content, player)}
    </span>
  );
}

export function NameTags({ room }: { room: Room }) {
  return (
    <div class="name-tags" aria-hidden="true">
      {playersOf(room).map((player) => (
        <NameTag key={player.seat} player={player} isOwn={room.own.includes(player.id)} />
      ))}
    </div>
  );
}
