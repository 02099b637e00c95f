// `recre gouter check` and `match`, and the routes of `recre serve`, as their users meet them.

import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { program, runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";
import { startServer } from "../../../../scripts/lib/server";

const builtIn = "games/gouter/data/maps/gateau-etages";

const recre = (...args: string[]) => runProgram(args);

function copyMap(folder: string, id: string) {
  cpSync(builtIn, folder, { recursive: true });
  const sheet = join(folder, "map.json");
  writeFileSync(sheet, readFileSync(sheet, "utf8").replace("gateau-etages", id));
}

async function serve(context: TestContext, flags: string[]) {
  const site = scratchFolder(context, { "index.html": "home" });
  const server = await startServer(program, ["serve", "--no-open", "--site", site, ...flags], { env: {} });
  context.after(() => server.stop());
  const get = (path = "") => fetch(`${server.address}api/gouter${path}`);
  const makeRoom = async (body: object) =>
    (await fetch(`${server.address}api/gouter/rooms`, { method: "POST", body: JSON.stringify(body) })).json();
  return { server, get, makeRoom, describe: async () => (await get()).json() };
}

test("check passes a sound map, and names what is wrong with another", (context) => {
  assert.equal(recre("gouter", "check", builtIn).status, 0);
  const folder = scratchFolder(context, { "map.json": readFileSync(`${builtIn}/map.json`, "utf8") });
  const refused = recre("gouter", "check", folder);
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /terrain\.png/);
  assert.match(recre("gouter", "check", "gato-etages").stderr, /Did you mean “gateau-etages”/);
  assert.match(recre("gouter", "check", `${builtIn}/map.json`).stderr, /A map is a folder/);
});

test("match gives the same match for a seed, and guests that saw the host's cake", () => {
  const play = (map: string) => {
    const flags = ["--map", map, "--players=5", "--rounds=2", "--round=10", "--seed=4", "--json"];
    const { opP99Ms, tickP99Ms, ...figures } = JSON.parse(recre("gouter", "match", ...flags).stdout);
    assert.ok(opP99Ms > 0 && tickP99Ms > 0);
    return figures;
  };
  const match = play("gateau-etages");
  assert.equal(match.scores.length, 5);
  assert.ok(match.ops > 0 && match.audits > 0 && match.detached >= 0);
  assert.equal(match.desyncs, 0);
  assert.deepEqual(play(builtIn), match);
  assert.equal(recre("gouter", "match", "--players=9").status, 2);
});

test("--name keeps a party open, and a page makes others", async (context) => {
  const { describe, makeRoom } = await serve(context, ["--name", "Chez Zoé", "--map", "roule"]);
  const made = await makeRoom({ name: " <b>Récré</b>\n" });
  assert.match(made.ownerKey, /^[0-9a-f]{32}$/);
  const { rooms, lan, isLocal, addresses } = await describe();
  assert.deepEqual({ lan, isLocal, addresses }, { lan: false, isLocal: true, addresses: [] });
  assert.deepEqual(
    rooms.map(({ name, map }: { name: string; map: string }) => [name, map]),
    [
      ["Chez Zoé", "roule"],
      ["<b>Récré</b>", "gateau-etages"],
    ],
  );
  assert.equal((await makeRoom({ name: "x", map: "nowhere" })).code, "not-on-the-shelf");
  assert.equal((await makeRoom({ name: "x".repeat(41) })).code, "bad-body");
});

test("a folder dropped in the data joins the maps with its pictures, and a bad one is logged", async (context) => {
  const data = scratchFolder(context);
  const { server, get, describe, makeRoom } = await serve(context, ["--data", data]);
  const builtInCount = (await describe()).maps.length;
  const maps = join(data, "gouter", "maps");
  copyMap(join(maps, "Mon gâteau"), "mine");
  copyMap(join(maps, "twin"), "roule");
  copyMap(join(maps, "broken"), "broken");
  renameSync(join(maps, "broken", "terrain.png"), join(maps, "Mon gâteau", "THUMB.PNG"));
  rmSync(join(maps, "Mon gâteau", "thumb.png"), { force: true });

  assert.ok((await makeRoom({ name: "x", map: "mine" })).id);
  assert.equal((await describe()).maps.length, builtInCount + 1);
  assert.match(await server.complaint, /gouter.maps/);
  const thumb = await get("/maps/mine/thumb.png");
  assert.equal(thumb.headers.get("content-type"), "image/png");
  assert.deepEqual(Buffer.from(await thumb.arrayBuffer()), readFileSync(`${builtIn}/terrain.png`));
  assert.equal((await get("/maps/mine/map.json")).status, 404);

  rmSync(maps, { recursive: true });
  assert.equal((await makeRoom({ name: "x", map: "mine" })).code, "not-on-the-shelf");
});

test("behind a proxy, rooms are off", async (context) => {
  const { get, describe, makeRoom } = await serve(context, ["--proxy", "127.0.0.1"]);
  const { enabled, isLocal } = await describe();
  assert.deepEqual({ enabled, isLocal }, { enabled: false, isLocal: false });
  assert.equal((await makeRoom({ name: "x" })).code, "rooms-off");
  assert.equal((await (await get("/socket")).json()).code, "rooms-off");
});
