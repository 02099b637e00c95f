// What the server has acknowledged stays, whatever happens to it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { program } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";
import { noRateLimits, type Server, startServer } from "../../../../scripts/lib/server";
import { arena, ask, nicknames, play, rank, recre, serve, serveArguments, upload } from "./online_server";

const shortGame = play("good", "monde1-1");
const arenaGames = ["no-upgrades", "braise", "misplaced", "braise-misplaced", "givrine"].map((player) =>
  play(player),
);

async function pagesCounted(server: Server): Promise<number> {
  const { value } = await ask<{ jours: { pages: { accueil?: number } }[] }>(server, "api/visites?jours=2");
  return value.jours.reduce((sum, day) => sum + (day.pages.accueil ?? 0), 0);
}

async function assertKept(server: Server, ids: string[]): Promise<void> {
  for (const id of ids) {
    const { value } = await ask<{ decisions: unknown }>(server, `api/parties?id=${id}`);
    assert.deepEqual(value.decisions, shortGame.recording.decisions, id);
  }
}

/** Until the server is gone, which is the only failure allowed. */
async function keepWriting(write: () => Promise<unknown>): Promise<void> {
  try {
    for (;;) await write();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
}

test("SIGKILL under writes, 50 times over, loses nothing acknowledged", async (context) => {
  const data = scratchFolder(context);
  const claims = [arena, "essai"].flatMap((board) => arenaGames.map((game) => ({ board, game })));
  const acknowledged = { games: [] as string[], scores: [] as string[], visits: 0 };
  let [uploads, claimed] = [0, 0];

  for (let round = 0; round < 50; round++) {
    const server = await serve(context, data);
    const uploadOne = async () =>
      acknowledged.games.push(await upload(server, shortGame, { pseudo: `${uploads++}` }));
    const visit = async () => {
      assert.equal((await ask(server, "api/visites", { page: "accueil" })).status, 200);
      acknowledged.visits++;
    };
    // Some kills come the instant a score is answered, and the others at any point of a write.
    const rankOne = async () => {
      const claim = round % 5 === 0 ? claims[claimed++] : undefined;
      if (!claim) return uploadOne().then(() => setTimeout((round * 7) % 20));
      assert.equal((await rank(server, claim.game, `${round}`, claim.board)).status, 200);
      acknowledged.scores.push(`${round}`);
    };
    const writers = Promise.all([uploadOne, uploadOne, visit, visit].map(keepWriting));
    await rankOne();
    assert.equal(await server.stop("SIGKILL"), null);
    await writers;
  }

  const server = await serve(context, data);
  await assertKept(server, acknowledged.games);
  const ranked = [...(await nicknames(server)), ...(await nicknames(server, "arene=essai"))];
  assert.deepEqual(ranked.sort(), acknowledged.scores.sort());
  assert.equal(ranked.length, claims.length);
  assert.ok(acknowledged.visits > 0 && (await pagesCounted(server)) >= acknowledged.visits);
});

test("a full disk gets a clear error, spoils nothing, and reads go on", async (context) => {
  const data = scratchFolder(context);
  const limited = [
    "-c",
    'ulimit -f 600 && exec "$@"',
    "sh",
    program,
    ...serveArguments(data),
    ...noRateLimits,
  ];
  const server = await startServer("sh", limited);
  context.after(() => server.stop());
  const [game] = arenaGames;
  assert.ok(game);
  await rank(server, game, "Zoé");

  const kept: string[] = [];
  const send = () =>
    ask<{ id: string }>(server, "api/parties", { ...shortGame.recording, pseudo: `${kept.length}` });
  let reply = await send();
  for (; reply.status === 200 && kept.length < 500; reply = await send()) kept.push(reply.value.id);
  assert.deepEqual([reply.status, reply.value.code], [507, "storage-full"]);
  assert.match(reply.value.erreur ?? "", /disque du serveur est plein/);
  assert.match(await server.complaint, /POST \/api\/parties: .*disk is full/);
  assert.equal((await ask(server, "health")).status, 503);
  assert.deepEqual(await nicknames(server), ["Zoé"]);
  await assertKept(server, kept);
  await server.stop("SIGKILL");

  const roomy = await serve(context, data);
  const { value } = await ask<{ parties: { id: string }[] }>(
    roomy,
    "api/parties?niveau=monde1-1&combien=200",
  );
  assert.deepEqual(value.parties.map(({ id }) => id).reverse(), kept);
  await assertKept(roomy, [...kept, await upload(roomy, shortGame)]);
  assert.equal((await ask(roomy, "health")).status, 200);
});

test("a database from a newer version is refused, and left as it was", async (context) => {
  const data = scratchFolder(context);
  await (await serve(context, data)).stop();
  const file = join(data, "gardiens.sqlite");
  const bytes = readFileSync(file);
  const userVersionOffset = 60;
  bytes.writeUInt32BE(99, userVersionOffset);
  writeFileSync(file, bytes);
  const files = readdirSync(data);

  for (const args of [
    [...serveArguments(data), "--port", "0"],
    ["gardiens", "scores", "new-season", "--data", data],
  ]) {
    const { status, stdout, stderr } = recre(...args);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
    assert.match(stderr, /gardiens.sqlite: This database is from a newer Récré \(version 99/);
  }
  assert.deepEqual(readFileSync(file), bytes);
  assert.deepEqual(readdirSync(data), files);
});
