// `recre serve --studio` and `recre export`.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { lanAddress, privateNetwork } from "../../../../scripts/lib/private_network";
import { program } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";
import { noRateLimits, type Server, startServer } from "../../../../scripts/lib/server";
import { arena, ask, nicknames, play, rank, recre, serve, serveArguments } from "./online_server";

const builtIn = (path: string) => JSON.parse(readFileSync(`games/gardiens/data/${path}`, "utf8"));
const levelCalled = (id: string, model = "monde1-2") => ({ ...builtIn(`levels/${model}.json`), id });

async function openStudio(context: TestContext, files: Record<string, string> = {}, ...flags: string[]) {
  const folder = scratchFolder(context, files);
  const data = scratchFolder(context);
  const start = () => serve(context, data, [...noRateLimits, "--studio", folder, ...flags]);
  return { folder, start, server: await start() };
}

interface Saved {
  ok: boolean;
  files: string[];
  errors: { code: string; file: string; path: string }[];
}

const save = (server: Server, query: string, file: unknown) =>
  ask<Saved>(server, `api/studio?fichier=${query}`, file);

async function campaignOf(server: Server) {
  return (await fetch(`${server.address}gardiens/data/campaign.json`)).json();
}

test("a saved level is served uncached among the player's own, with its unknown fields", async (context) => {
  const { server } = await openStudio(context);
  const level = { ...levelCalled("mare"), auteur: { nom: "Zoé" } };
  assert.deepEqual((await save(server, "levels/mare.json", level)).value.files, ["levels/mare.json"]);
  const response = await fetch(`${server.address}gardiens/data/levels/mare.json`);
  assert.equal(response.headers.get("cache-control"), "no-store");
  assert.deepEqual(await response.json(), level);
  assert.deepEqual((await campaignOf(server)).mesNiveaux, ["mare"]);
});

test("a level joins a world, moves to another and leaves it, and replaces none by accident", async (context) => {
  const { server } = await openStudio(context);
  const place = async (query: string) => {
    const { value } = await save(server, `levels/mare.json&${query}`, levelCalled("mare"));
    const { mondes, mesNiveaux } = await campaignOf(server);
    const world = mondes.findIndex(({ niveaux }: { niveaux: string[] }) => niveaux.includes("mare")) + 1;
    return [value.errors[0]?.code, world, mesNiveaux];
  };
  assert.deepEqual(await place("monde=2"), [undefined, 2, []]);
  assert.deepEqual(await place("monde=3"), ["studio-level-exists", 2, []]);
  assert.deepEqual(await place("monde=4&remplacer=true"), ["studio-no-such-world", 2, []]);
  assert.deepEqual(await place("monde=3&remplacer=true"), [undefined, 3, []]);
  assert.deepEqual(await place("remplacer=true"), [undefined, 3, []]);
  assert.deepEqual(await place("monde=0&remplacer=true"), [undefined, 0, ["mare"]]);
});

test("a saved arena has its own leaderboard at once, and keeps its season through a restart", async (context) => {
  const { server, folder, start } = await openStudio(context);
  const pit = { ...levelCalled("fosse", arena), or: 333 };
  assert.equal(
    (await save(server, "levels/fosse.json&monde=1", pit)).value.errors[0]?.code,
    "studio-arena-in-world",
  );
  assert.ok((await save(server, "levels/fosse.json", pit)).value.ok);
  assert.ok((await save(server, `levels/${arena}.json&remplacer=true`, { ...pit, id: arena })).value.ok);
  assert.deepEqual((await campaignOf(server)).arenes, [arena, "fosse"]);
  const game = play("misplaced", join(folder, "levels/fosse.json"));
  assert.equal((await rank(server, game, "Zoé", "fosse")).value.place, 1);
  assert.deepEqual(await nicknames(server), []);

  const season = async (at: Server) =>
    (await ask<{ saison: number }>(at, `api/scores?arene=${arena}`)).value.saison;
  assert.equal(await season(server), 2);
  await server.stop();
  const again = await start();
  assert.deepEqual([await nicknames(again, "arene=fosse"), await season(again)], [["Zoé"], 2]);
});

test("one changed number changes one line", async (context) => {
  const { server, folder } = await openStudio(context);
  const numbers = builtIn("numbers.json");
  const lines = async () => {
    assert.ok((await save(server, "numbers.json", numbers)).value.ok);
    return readFileSync(join(folder, "numbers.json"), "utf8").split("\n");
  };
  const before = await lines();
  numbers.monstres.gluant.pv = 1234.5;
  const after = await lines();
  assert.equal(after.length, before.length);
  assert.equal(after.filter((line, index) => line !== before[index]).length, 1);
});

test("a save that is broken, would break another file or leaves the folder writes nothing", async (context) => {
  const { server, folder } = await openStudio(context);
  const { filou: _, ...monstres } = builtIn("numbers.json").monstres;
  for (const [path, file, place] of [
    ["levels/mare.json", { ...levelCalled("mare"), or: -1 }, /mare\.json or /],
    ["levels/mare.json", levelCalled("autre"), /studio-other-id/],
    ["levels/mare.json", "{ oups", /mare\.json/],
    ["numbers.json", { ...builtIn("numbers.json"), monstres }, /\.json/],
    ["voxel/ambiances.json", {}, /ambiances\.json/],
    ["sound/effects.json", [], /effects\.json/],
    ["levels/../../mare.json", levelCalled("mare"), /studio-not-a-data-file/],
    ["problems.json", {}, /studio-not-a-data-file/],
  ] as const) {
    const { value } = await save(server, path, file);
    assert.equal(value.ok, false, path);
    assert.match(value.errors.map((error) => `${error.file} ${error.path} ${error.code}`).join(), place);
  }
  assert.deepEqual(readdirSync(folder), []);
});

test("files put there by hand are used or named, and a broken one stops no other save", async (context) => {
  const { server, folder } = await openStudio(context, {
    "levels/casse.json": "{}",
    "levels/Mon Niveau.json": "{}",
  });
  assert.match(await server.complaint, /casse\.json|Mon Niveau\.json/);
  const pit = JSON.stringify({ ...levelCalled("fosse", arena), survie: "true" });
  writeFileSync(join(folder, "levels/fosse.json"), `\ufeff// La mienne\r\n${pit}`);
  assert.ok((await save(server, "levels/mare.json", levelCalled("mare"))).value.ok);
  const { arenes, mesNiveaux } = await campaignOf(server);
  assert.deepEqual(
    [arenes, mesNiveaux],
    [
      [arena, "fosse"],
      ["casse", "mare"],
    ],
  );
  assert.equal((await ask(server, "api/scores?arene=fosse")).status, 200);
});

function statusOfSave(server: Server, headers: Record<string, string>): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    request(`${server.address}api/studio?fichier=levels/mare.json`, { method: "POST", headers }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end(JSON.stringify(levelCalled("mare")));
  });
}

test("only our own page, at a local address, may save", async (context) => {
  const { server, folder } = await openStudio(context, {}, "--origin", "https://ami.test");
  const strangers: Record<string, string>[] = [
    { origin: "https://ami.test" },
    { origin: "http://autre.test" },
    { host: "autre.test", origin: "http://autre.test" },
    { "x-forwarded-for": "192.0.2.1" },
  ];
  for (const headers of strangers) assert.equal(await statusOfSave(server, headers), 403);
  assert.deepEqual(readdirSync(folder), []);
  assert.equal(await statusOfSave(server, { origin: new URL(server.address).origin }), 200);
});

test("behind a proxy the studio is read-only, and without one nothing is saved", async (context) => {
  const files = { "levels/lac.json": JSON.stringify(levelCalled("lac")) };
  const { server } = await openStudio(context, files, "--proxy", "192.0.2.1");
  assert.deepEqual((await campaignOf(server)).mesNiveaux, ["lac"]);
  for (const [host, reason] of [
    [server, "studio-read-only"],
    [await serve(context, scratchFolder(context)), "no-studio"],
  ] as const) {
    assert.deepEqual((await ask(host, "api/studio")).value, { writable: false, reason });
    assert.equal((await save(host, "levels/mare.json", levelCalled("mare"))).value.code, reason);
  }
});

function smallSite(context: TestContext): string {
  const files = ["index.html", "server.json", "service_worker.js", "gardiens/data/campaign.json.br"];
  return scratchFolder(context, Object.fromEntries(files.map((file) => [file, "built"])));
}

test("an export has the studio's files, no stale compressed form, and what the user added", async (context) => {
  const studio = scratchFolder(context, { "levels/mare.json": JSON.stringify(levelCalled("mare")) });
  const out = join(scratchFolder(context), "mon site");
  const run = () => recre("export", "--studio", studio, "--site", smallSite(context), "-o", out);
  assert.equal(run().status, 0);
  writeFileSync(join(out, "server.json"), "mine");
  assert.equal(run().status, 0);
  const read = (path: string) => readFileSync(join(out, path), "utf8");
  assert.deepEqual(JSON.parse(read("gardiens/data/campaign.json")).mesNiveaux, ["mare"]);
  assert.equal(JSON.parse(read("gardiens/data/levels/mare.json")).id, "mare");
  assert.deepEqual(
    [read("server.json"), existsSync(join(out, "gardiens/data/campaign.json.br"))],
    ["mine", false],
  );
});

test("an export refuses a broken or missing studio, and a folder that holds something else", (context) => {
  const site = smallSite(context);
  const out = join(scratchFolder(context), "site");
  for (const [options, message] of [
    [["--studio", scratchFolder(context, { "levels/mare.json": "{}" }), "-o", out], /mare\.json: /],
    [["--studio", out, "-o", out], /is not a folder/],
    [["-o", scratchFolder(context, { "index.html": "mine" })], /holds something other/],
    [["-o", join(site, "copy")], /inside the site/],
  ] as const) {
    const { status, stderr } = recre("export", "--site", site, ...options);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.equal(existsSync(out), false);
});

test("the ids that the pages keep for themselves are refused, saved or added by hand", async (context) => {
  const { server, folder } = await openStudio(context);
  for (const id of ["editeur", "lien", "fichier"]) {
    const { value } = await save(server, `levels/${id}.json`, levelCalled(id));
    assert.deepEqual(
      [value.errors.map(({ code }) => code), readdirSync(folder)],
      [["studio-reserved-id"], []],
    );
  }
  const byHand = await openStudio(context, { "levels/lien.json": JSON.stringify(levelCalled("lien")) });
  assert.match(await byHand.server.complaint, /lien\.json: id: the game uses the id “lien”/);
});

test("with --lan the studio is read-only, even from the host's own machine", async (context) => {
  const network = await privateNetwork(context);
  if (!network) return;
  const folder = scratchFolder(context);
  const command = [...serveArguments(scratchFolder(context)), "--studio", folder, "--lan"];
  const server = await startServer(...network.inside(program, ...command), { env: {} });
  context.after(() => server.stop());
  assert.match(await server.complaint, /is read-only/);
  for (const address of [server.address, server.address.replace("127.0.0.1", lanAddress)]) {
    const refusal = await network.ask(`${address}api/studio?fichier=levels/mare.json`, levelCalled("mare"));
    assert.deepEqual([refusal.status, (refusal.value as { code: string }).code], [403, "studio-read-only"]);
  }
  assert.deepEqual(readdirSync(folder), []);
});
