// The big words in the middle of the screen, and the notes under them.
import { useComputed, useSignal } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import type { Room } from "games/gouter/web/module/types";
import { nameOf, ownMembers, playersOf } from "games/gouter/web/party/members";
import { texts } from "games/gouter/web/room/texts";
import { Badge, Icon } from "games/gouter/web/theme/art";
import { Doodle } from "games/gouter/web/theme/doodle";
import { useEffect, useRef } from "preact/hooks";
import { inLanguage, language } from "web/language";

const shoutMilliseconds = 1400;

/** Says the start of a round, for a moment. */
function Shout({ room }: { room: Room }) {
  const isShouting = useSignal(false);
  const phaseBefore = useRef(room.phase);
  useEffect(() => {
    isShouting.value = phaseBefore.current === "countdown" && room.phase === "round";
    phaseBefore.current = room.phase;
    const timer = setTimeout(() => {
      isShouting.value = false;
    }, shoutMilliseconds);
    return () => clearTimeout(timer);
  }, [room.phase]);
  return isShouting.value ? <p class="shout outlined">{texts.go}</p> : null;
}

function Countdown({ room }: { room: Room }) {
  const map = room.maps.find(({ id }) => id === room.map);
  return (
    <>
      {map && <p class="cake-name outlined">{inLanguage(map.name)}</p>}
      <p key={room.secondsLeft} class="count outlined">
        {Math.max(1, room.secondsLeft)}
      </p>
    </>
  );
}

function ReturnNote({ seat }: { seat: number }) {
  const { scene } = useApp();
  const seconds = useComputed(() => {
    const fighter = scene.fighterAt(seat);
    return fighter?.isOut ? fighter.returnSeconds : 0;
  }).value;
  if (seconds === 0) return null;
  return (
    <p class="note plate">
      <Badge seat={seat} />
      {texts.backIn}
      <Icon id="spoon" />
      <strong>{seconds}</strong>
    </p>
  );
}

function WaitingNote({ room }: { room: Room }) {
  const { content } = useApp();
  if (room.secondsLeft > 0) return <p class="note plate">{texts.startsIn(room.secondsLeft)}</p>;
  const late = playersOf(room).filter(({ isBot, isReady, isAway }) => !isBot && !isReady && !isAway);
  if (late.length === 0 || late.some(({ id }) => room.own.includes(id))) return null;
  const names = new Intl.ListFormat(language.value).format(late.map((member) => nameOf(content, member)));
  return <p class="note plate">{texts.waitingFor(names)}</p>;
}

export function Banners({ room }: { room: Room }) {
  const seats = ownMembers(room).flatMap(({ seat }) => seat ?? []);
  const isFull = playersOf(room).filter(({ isBot }) => !isBot).length >= room.limits.players.max;
  return (
    <div class="banners" role="status">
      <div class="stack">
        {room.phase === "countdown" && <Countdown room={room} />}
        <Shout room={room} />
      </div>
      <div class="stack">
        {seats.map((seat) => (
          <ReturnNote key={seat} seat={seat} />
        ))}
        {seats.length > 0 && room.phase === "warm-up" && <WaitingNote room={room} />}
        {seats.length === 0 && (
          <p class="note plate">
            <Doodle name="eye" />
            {isFull ? texts.watchingFull : texts.watchingForNow}
          </p>
        )}
      </div>
    </div>
  );
}
