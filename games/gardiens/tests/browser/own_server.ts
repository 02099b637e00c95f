// A `recre serve` with an empty database, for the tests that count what it holds.
import { simulate } from "games/gardiens/tests/browser/native";
import { expect } from "web/tests/fixtures";
import { test as base } from "web/tests/plain_host";
import { startServer } from "../../../../scripts/lib/server";

export class OwnServer {
  /** With no final slash. */
  constructor(readonly origin: string) {}

  async get(route: string) {
    return (await fetch(`${this.origin}/api/${route}`)).json();
  }

  async post(route: string, body: string) {
    const response = await fetch(`${this.origin}/api/${route}`, { method: "POST", body });
    const answer = await response.json();
    expect(answer).not.toHaveProperty("erreur");
    return answer;
  }

  /** Ranks a simulated player's game, and returns its waves. */
  async rank(pseudo: string, player: string): Promise<number> {
    const { recording, outcome } = simulate("arene-pixel", { player });
    const { id } = await this.post("parties", recording);
    const score = { arene: "arene-pixel", pseudo, vagues: outcome.waves, battus: outcome.kills, partie: id };
    await this.post("scores", JSON.stringify(score));
    return outcome.waves;
  }
}

export const test = base.extend<{ startOwnServer(...options: string[]): Promise<OwnServer> }>({
  startOwnServer: async ({ expectedErrors: _ }, use) => {
    const stops: (() => Promise<unknown>)[] = [];
    await use(async (...options) => {
      const server = await startServer("build/bin/recre", ["serve", "--no-open", ...options]);
      stops.push(server.stop);
      return new OwnServer(new URL(server.address).origin);
    });
    await Promise.all(stops.map((stop) => stop()));
  },
});
