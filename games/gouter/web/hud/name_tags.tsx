import { useSignalEffect } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import { placeTags } from "games/gouter/web/hud/tag_places";
import type { Pixel, Room } from "games/gouter/web/module/types";
import { nameOf, playersOf, seatStyle } from "games/gouter/web/party/members";
import { useRef } from "preact/hooks";
import "./hud.css";

const nowhere: Pixel = [-1, -1];

/** They follow their fighters at every frame, with no rendering. In a crowd, this screen's players come first, then people. */
export function NameTags({ room }: { room: Room }) {
  const { content, scene } = useApp();
  const layer = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    if (!scene.glance.value || !layer.current) return;
    const elements = [...layer.current.querySelectorAll("span")];
    const tags = elements.map(({ dataset, offsetWidth: width, offsetHeight: height }) => {
      const overHead = scene.fighterAt(Number(dataset.seat))?.overHead;
      return { foot: overHead ? scene.toCss(overHead) : nowhere, width, height };
    });
    const places = placeTags(tags, innerWidth);
    elements.forEach(({ style }, index) => {
      const place = places[index];
      style.visibility = place ? "visible" : "hidden";
      if (place) style.transform = `translate(${place.join("px,")}px)`;
    });
  });
  const isOwn = (id: number) => room.own.includes(id);
  const players = playersOf(room).sort(
    (a, b) => Number(isOwn(b.id)) - Number(isOwn(a.id)) || Number(a.isBot) - Number(b.isBot),
  );
  return (
    <div ref={layer} class="name-tags" aria-hidden="true">
      {players.map((player) => (
        <span
          key={player.seat}
          class="name-tag outlined"
          data-seat={player.seat}
          data-own={isOwn(player.id)}
          data-bot={player.isBot}
          style={seatStyle(content, player.seat)}
        >
          {nameOf(content, player)}
        </span>
      ))}
    </div>
  );
}
