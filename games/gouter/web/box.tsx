// Goûtermageddon on the home page's shelf.

import { signal } from "@preact/signals";
import type { HostFacts, RoomCard } from "games/gouter/web/party/host";
import cover from "games/gouter/web/pictures/cover.webp";
import { seatedRooms } from "games/gouter/web/store/tickets";
import { Logo } from "games/gouter/web/theme/logo";
import type { GameBox } from "web/home/game_box";
import { catalogue } from "web/language";
import { askServer } from "web/online/api";

const texts = catalogue({
  fr: {
    genre: "Bagarre pâtissière",
    pitch: "Garde la cerise, et mange le gâteau sous les pieds des autres. Entre amis, sur le même Wi-Fi.",
    players: "1–8 joueurs",
    length: "12 min",
  },
  en: {
    genre: "Cake brawl",
    pitch: "Hold on to the cherry, and eat the cake from under the others. With friends, on the same Wi-Fi.",
    players: "1–8 players",
    length: "12 min",
  },
});

/** The host's rooms. It is asked only by a browser that has a seat to take back. */
const rooms = signal<RoomCard[]>([]);
if (seatedRooms().length > 0) {
  void askServer<HostFacts>("api/gouter").then((reply) => {
    if (reply.kind === "answer") rooms.value = reply.value.rooms;
  });
}

export const box: GameBox = {
  title: "Goûtermageddon",
  rank: 2,
  address: "gouter/",
  cover,
  color: "#b8284a",
  Logo: () => <Logo />,
  texts,
  gameToResume() {
    const [room] = seatedRooms().flatMap((seated) => rooms.value.filter(({ id }) => id === seated));
    return room && { address: `gouter/?salle=${encodeURIComponent(room.id)}`, label: room.name };
  },
};
