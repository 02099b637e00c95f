import { useComputed, useSignalEffect } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import type { Pixel, Room } from "games/gouter/web/module/types";
import { nameOf, type Player, playersOf, seatStyle } from "games/gouter/web/party/members";
import { clockText, texts } from "games/gouter/web/room/texts";
import { Badge, Icon, Portrait } from "games/gouter/web/theme/art";
import { Doodle, DoodleButton, Tick } from "games/gouter/web/theme/doodle";
import { useEffect, useRef } from "preact/hooks";
import { watchSize } from "web/ui/size";
import "./top_bar.css";

function Clock({ room }: { room: Room }) {
  const { scene } = useApp();
  const running = useComputed(() => scene.glance.value?.secondsLeft ?? 0).value;
  const isRush = useComputed(() => scene.glance.value?.isRush ?? false).value;
  return (
    <div class="clock plate" data-rush={isRush} role="timer">
      <strong>{clockText(room.phase === "round" ? running : room.settings.roundSeconds)}</strong>
      <small>{texts.round(room.round, room.settings.rounds)}</small>
    </div>
  );
}

function Score({ seat }: { seat: number }) {
  const { scene } = useApp();
  const score = useComputed(() => scene.fighterAt(seat)?.score ?? 0).value;
  // A new element for each point, so that it pops.
  return (
    <strong key={score} class="score">
      {score}
    </strong>
  );
}

/** How near a chip a fighter's middle may come before it is partly hidden, in CSS pixels. */
const fighterReach = 20;

/** A ref for a chip, which lets whoever passes behind it show through. */
function useSeeThrough() {
  const { scene } = useApp();
  const chip = useRef<HTMLLIElement>(null);
  useSignalEffect(() => {
    const fighters = scene.glance.value?.fighters ?? [];
    if (!chip.current) return;
    const { left, right, bottom } = chip.current.getBoundingClientRect();
    const isBehind = ([x, y]: Pixel) =>
      x > left - fighterReach && x < right + fighterReach && y > -fighterReach && y < bottom + fighterReach;
    const hides = fighters.some(({ centre, isOut }) => !isOut && isBehind(scene.toCss(centre)));
    chip.current.classList.toggle("see-through", hides);
  });
  return chip;
}

function Chip({ room, player }: { room: Room; player: Player }) {
  const { content, scene } = useApp();
  const { seat } = player;
  const name = nameOf(content, player);
  const hasCherry = useComputed(() => scene.glance.value?.holder === seat).value;
  const isOut = useComputed(() => scene.fighterAt(seat)?.isOut ?? false).value;
  const isWarmUp = room.phase === "warm-up";
  const mood = (hasCherry && "proud") || (isOut && "sorry") || "calm";
  return (
    <li
      ref={useSeeThrough()}
      class="chip plate"
      style={seatStyle(content, seat)}
      data-own={room.own.includes(player.id)}
      data-holder={hasCherry}
      data-absent={isOut || player.isAway}
    >
      <Portrait character={player.character} seat={player.seat} mood={mood} />
      <span class="chip-name clipped" style={{ "--letters": name.length }}>
        {name}
      </span>
      <span class="chip-state">
        <Badge seat={seat} />
        {!isWarmUp && <Score seat={seat} />}
        {isWarmUp && player.isBot && <Doodle name="robot" />}
        {isWarmUp && !player.isBot && (player.isReady ? <Tick /> : <span class="tick awaited" />)}
      </span>
      {hasCherry && <Icon id="cherry" />}
      <span class="visually-hidden">
        {hasCherry && texts.hasCherry}
        {isWarmUp && player.isReady && texts.isReady}
        {player.isAway && texts.away}
      </span>
    </li>
  );
}

export function MenuButton() {
  const { controls } = useApp();
  const open = () => {
    controls.dialog.value = "menu";
  };
  return <DoodleButton name="menu" label={texts.menu} onClick={open} />;
}

/** A ref for the bar, whose height the camera then keeps clear. */
function useTopInset() {
  const { gouter } = useApp();
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = bar.current;
    if (!element) return undefined;
    return watchSize(element, () =>
      gouter.call("setTopInset", { inset: element.getBoundingClientRect().bottom }),
    );
  }, [gouter]);
  return bar;
}

export function TopBar({ room }: { room: Room }) {
  const bar = useTopInset();
  const watchers = room.members.filter(({ seat }) => seat === null).length;
  return (
    <>
      <header ref={bar} class="top-bar">
        {room.phase === "warm-up" ? (
          <div class="clock plate">
            <h1>{texts.warmUp}</h1>
            <small class="clipped">{room.name}</small>
          </div>
        ) : (
          <Clock room={room} />
        )}
        <ul aria-label={room.phase === "warm-up" ? texts.guests : texts.scores}>
          {playersOf(room).map((player) => (
            <Chip key={player.seat} room={room} player={player} />
          ))}
        </ul>
        <MenuButton />
      </header>
      {watchers > 0 && (
        <p class="watchers plate">
          <Doodle name="eye" />
          {texts.watchers(watchers)}
        </p>
      )}
    </>
  );
}
