import type { App } from "games/duel/web/app";

export function beginGuidedDuel(app: App): void {
  app.begin({ teamSize: 2, boardSize: 6, isDrafted: false }, "random");
}

export function Guide() {
  return null;
}
