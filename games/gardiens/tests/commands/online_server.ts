// A real server on a scratch folder, and the calls that a page or a host would make to it.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { program, runProgram } from "../../../../scripts/lib/program";
import { noRateLimits, type Server, startServer } from "../../../../scripts/lib/server";

export const arena = "arene-pixel";

export function recre(...args: string[]) {
  return runProgram(args);
}

export interface Played {
  recording: Record<string, unknown>;
  waves: number;
  kills: number;
}

export function play(player: string, level = arena): Played {
  const folder = mkdtempSync(join(tmpdir(), "recre-game-"));
  const file = join(folder, "game.json");
  const { stdout } = recre("gardiens", "simulate", level, "--player", player, "--record", file, "--json");
  const recording = JSON.parse(readFileSync(file, "utf8"));
  rmSync(folder, { recursive: true });
  return { ...JSON.parse(stdout), recording };
}

/** Any folder with an index.html will do for a site. */
export const serveArguments = (data: string) => ["serve", "--no-open", "--site", "web", "--data", data];

export async function serve(context: TestContext, data: string, options = noRateLimits): Promise<Server> {
  const server = await startServer(program, [...serveArguments(data), ...options], { env: {} });
  context.after(() => server.stop());
  return server;
}

interface Reply<Value> {
  status: number;
  value: Value & { erreur?: string; code?: string };
}

export async function ask<Value>(server: Server, route: string, body?: unknown): Promise<Reply<Value>> {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const response = await fetch(
    server.address + route,
    body === undefined ? {} : { method: "POST", body: text },
  );
  return { status: response.status, value: await response.json() };
}

export async function upload(server: Server, game: Played, label: object = {}): Promise<string> {
  const { status, value } = await ask<{ id: string }>(server, "api/parties", { ...game.recording, ...label });
  assert.equal(status, 200, value.erreur);
  return value.id;
}

export async function rank(server: Server, game: Played, pseudo: string, arene = arena) {
  const partie = await upload(server, game, { pseudo });
  const claim = { arene, pseudo, vagues: game.waves, battus: game.kills, partie };
  return {
    partie,
    ...(await ask<{ place: number; total: number; saison: number }>(server, "api/scores", claim)),
  };
}

export async function nicknames(server: Server, query = `arene=${arena}`): Promise<string[]> {
  const { value } = await ask<{ scores: { pseudo: string }[] }>(server, `api/scores?combien=200&${query}`);
  return value.scores.map(({ pseudo }) => pseudo);
}
