// Where the player is, as the address bar and the history say: so Back leaves a room, and a reload rejoins it.
import { signal } from "@preact/signals";
import { isRecord } from "web/storage";

export type Route =
  | { screen: "title" }
  | { screen: "nearby" }
  /** Without a token, this tab has yet to join: it was sent here by a link. */
  | { screen: "room"; room: string; token: string };

function currentRoute(): Route {
  const query = new URLSearchParams(location.search);
  const room = query.get("salle");
  const token: unknown = isRecord(history.state) && history.state.token;
  if (room) return { screen: "room", room, token: typeof token === "string" ? token : "" };
  return { screen: query.has("coin") ? "nearby" : "title" };
}

export const route = signal(currentRoute());

/** The map editor sends its author here to try a cake. */
export const isTrial = new URLSearchParams(location.search).has("essai");

addEventListener("popstate", () => {
  route.value = currentRoute();
});

export function goTo(next: Route): void {
  const now = route.peek();
  if (next.screen !== "room") history.pushState(null, "", next.screen === "nearby" ? "?coin" : "./");
  else if (now.screen === "room" && now.room === next.room) history.replaceState({ token: next.token }, "");
  else history.pushState({ token: next.token }, "", `?salle=${encodeURIComponent(next.room)}`);
  route.value = next;
}

/** Empty outside a room. */
export function roomId(): string {
  const now = route.value;
  return now.screen === "room" ? now.room : "";
}
