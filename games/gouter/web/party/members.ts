// Ways to look at a room's members.
import type { Content, Member, Room } from "games/gouter/web/module/types";
import { inLanguage } from "web/language";

export type Player = Member & { seat: number };

/** Whether characters are out on the cake, rather than the scores up. */
export function isPlayed({ phase }: Room): boolean {
  return phase !== "pause" && phase !== "trophies";
}

export function isUnderWay({ phase }: Room): boolean {
  return phase !== "warm-up" && phase !== "trophies";
}

/** Numbers those who share a nickname, as the players of one screen do: "Zoé", "Zoé 2". */
export function withDistinctNames(room: Room): Room {
  const members = room.members.map((member) => {
    const namesakes = room.members.filter(({ id, name }) => name === member.name && id <= member.id).length;
    return member.name && namesakes > 1 ? { ...member, name: `${member.name} ${namesakes}` } : member;
  });
  return { ...room, members };
}

/** A bot keeps through a match the name that it had before it. */
export function withNamesakes(room: Room, before: Room | undefined): Room {
  const members = room.members.map((member) => {
    const known = isUnderWay(room) ? before?.members.find(({ id }) => id === member.id)?.namesake : undefined;
    return member.isBot ? { ...member, namesake: known ?? member.character } : member;
  });
  return { ...room, members };
}

/** No other screen is connected. */
export function isAlone(room: Room): boolean {
  return room.members.every(({ id, isBot, isAway }) => isBot || isAway || room.own.includes(id));
}

/** Those of this screen. */
export function ownMembers(room: Room): (Member & { local: number })[] {
  return room.own.flatMap((own, local) =>
    room.members.filter(({ id }) => id === own).map((member) => ({ ...member, local })),
  );
}

export function isOwner(room: Room): boolean {
  return ownMembers(room).some((member) => member.isOwner);
}

/** By seat. */
export function playersOf(room: Room): Player[] {
  return room.members
    .filter((member): member is Player => member.seat !== null)
    .sort((a, b) => a.seat - b.seat);
}

/** The best first. Those who tie share a rank, from 1. */
export function standingsOf(room: Room): (Player & { rank: number })[] {
  const players = playersOf(room).sort((a, b) => b.score - a.score);
  return players.map((player) => ({
    ...player,
    rank: players.findIndex(({ score }) => score === player.score) + 1,
  }));
}

export function characterName(content: Content, character: string): string {
  return inLanguage(content.characters.find(({ id }) => id === character)?.name ?? character);
}

/** A bot, or someone without a nickname, goes by their character's name. */
export function nameOf(content: Content, member: Member): string {
  return member.name || characterName(content, member.namesake ?? member.character);
}

/** For the `style` of whatever wears a seat's colour. */
export function seatStyle(content: Content, seat: number | null): Record<string, string> {
  const color = content.seatColors[seat ?? -1];
  return color ? { "--seat": `rgb(${color.join(" ")})` } : {};
}
