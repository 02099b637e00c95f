// The map editor's routes, on a real host with a data folder of its own.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { after, before, describe, test } from "node:test";
import { type Server, startServer } from "../../../../scripts/lib/server";

const source = "games/gouter/data/maps/roule";
const sheet = JSON.parse(readFileSync(`${source}/map.json`, "utf8"));

function parcelOf(changes: object, extra: Record<string, string> = {}): object {
  return {
    "map.json": Buffer.from(JSON.stringify({ ...sheet, ...changes })).toString("base64"),
    "terrain.png": readFileSync(`${source}/terrain.png`, "base64"),
    ...extra,
  };
}

describe("the workshop", () => {
  const data = mkdtempSync(join(tmpdir(), "recre-workshop-"));
  const maps = join(data, "gouter", "maps");
  let server: Server;

  before(async () => {
    server = await startServer("build/bin/recre", ["serve", "--no-open", "--data", data]);
  });
  after(async () => {
    await server.stop();
    rmSync(data, { recursive: true });
  });

  /** `fetch` would not send another Host. */
  function post(route: string, body: object, headers = {}): Promise<Record<string, unknown>> {
    return new Promise((resolve, reject) => {
      request(`${server.address}api/gouter/workshop/${route}`, { method: "POST", headers }, (response) =>
        resolve(json(response) as Promise<Record<string, unknown>>),
      )
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  }

  test("installs only a map's own files, and never over a folder that is not that map", async () => {
    mkdirSync(join(maps, "mine"), { recursive: true });
    writeFileSync(join(maps, "mine", "notes.txt"), "");
    assert.deepEqual(await post("install", parcelOf({ id: "mine" }, { "other.txt": "AAAA" })), {
      id: "mine",
    });
    assert.deepEqual(readdirSync(join(maps, "mine")), ["notes.txt"]);
    assert.deepEqual(readdirSync(join(maps, "mine-2")), ["map.json", "terrain.png"]);
  });

  test("replaces a map only when asked to, and spares its author's other files", async () => {
    await post(
      "install",
      parcelOf({ id: "twice" }, { "thumb.png": readFileSync(`${source}/thumb.png`, "base64") }),
    );
    writeFileSync(join(maps, "twice", "layers.xcf"), "");
    const second = parcelOf({ id: "twice", name: "Second" });
    assert.equal((await post("install", second)).code, "map-exists");
    assert.deepEqual(await post("install?replace=true", second), { id: "twice" });
    assert.deepEqual(readdirSync(join(maps, "twice")), ["layers.xcf", "map.json", "terrain.png"]);
    assert.match(readFileSync(join(maps, "twice", "map.json"), "utf8"), /Second/);
  });

  test("refuses a built-in id, a bad map, a bad parcel, and a guest of the host", async () => {
    assert.equal((await post("install?replace=true", parcelOf({}))).code, "map-is-built-in");
    assert.match(
      String((await post("install", parcelOf({ id: "bad", spawns: [[5, 5]] }))).erreur),
      /\(5, 5\)/,
    );
    assert.equal((await post("install", parcelOf({ id: "bad" }, { "thumb.png": "%" }))).code, "bad-parcel");
    assert.equal((await post("install", parcelOf({ id: "bad" }), { host: "lan.test" })).code, "host-only");
    assert.ok(!readdirSync(maps).includes("bad"));
  });

  test("reads a map that cannot be played yet, so that it can be mended", async () => {
    assert.equal((await post("read", parcelOf({ spawns: [[5, 5]] }))).ok, true);
  });
});
