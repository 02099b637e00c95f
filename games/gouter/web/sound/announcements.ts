// What a change in the room says aloud.
import type { InterfaceEffect } from "games/gouter/web/module/sound_types";
import type { Room } from "games/gouter/web/module/types";

const countPeople = (room: Room) => room.members.filter(({ isBot, isAway }) => !isBot && !isAway).length;

export function announcementOf(before: Room, room: Room): InterfaceEffect | null {
  if (room.phase === "countdown" && (before.phase !== "countdown" || room.secondsLeft !== before.secondsLeft))
    return "countdown";
  if (room.phase !== before.phase) {
    if (room.phase === "round") return "go";
    if (room.phase === "pause") return "round-end";
    if (room.phase === "trophies") return "trophies";
  }
  const newcomers = countPeople(room) - countPeople(before);
  if (newcomers === 0) return null;
  return newcomers > 0 ? "arrive" : "depart";
}
