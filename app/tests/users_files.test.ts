// Files as people name them and hand them over. What is inside them is for app/tests/files.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { program, runProgram } from "../../scripts/lib/program";
import { scratchFolder } from "../../scripts/lib/scratch_folder";
import { startServer } from "../../scripts/lib/server";

const read = (path: string) => readFileSync(`games/${path}`, "utf8");
const withStrayKey = (text: string) => text.replace(/^\{/m, '{"fromat": 1,');
const advice = /advice: .*fromat.*Did you mean “format”/;
const level = read("gardiens/data/levels/monde1-1.json");
const card = JSON.stringify({ title: "Bob", category: "defense", picture: "bob", text: "Chut.", value: 1 });

/** In a server's data folder. */
function mapIn(context: TestContext, change = (sheet: string) => sheet) {
  const data = scratchFolder(context);
  const map = join(data, "gouter/maps/mon gâteau");
  cpSync("games/gouter/data/maps/roule", map, { recursive: true });
  writeFileSync(
    join(map, "map.json"),
    change(read("gouter/data/maps/roule/map.json").replace("roule", "mien")),
  );
  return { data, map };
}

function assertSays(args: string[], status: number, words: RegExp): void {
  const run = runProgram(args);
  assert.match(run.stderr, words, args.join(" "));
  assert.equal(run.status, status, args.join(" "));
}

test("a folder's files are found in any case, and under the endings that Windows hides", (context) => {
  const { map } = mapIn(context);
  renameSync(join(map, "map.json"), join(map, "Map.JSON.txt"));
  renameSync(join(map, "terrain.png"), join(map, "Terrain.png.PNG"));
  assertSays(["gouter", "check", map], 0, /^$/);

  const svg = read("camping/data/pictures/tent.svg");
  assertSays(
    ["camping", "check", scratchFolder(context, { "Cards.json": card, "Pictures/BOB.svg": svg })],
    0,
    /^$/,
  );
  const duel = scratchFolder(context, {
    "Sound/MUSIC.json": withStrayKey(read("duel/data/sound/music.json")),
  });
  assertSays(["duel", "check", duel], 0, advice);
});

test("a picture under a name that the game does not read is pointed out", (context) => {
  const { map } = mapIn(context);
  renameSync(join(map, "background.png"), join(map, "backround.jpg"));
  assertSays(["gouter", "check", map], 0, /backround\.jpg: .* a PNG named background\.png/);
});

test("a path that is not the file expected is told why", (context) => {
  const folder = scratchFolder(context, { "Été.json": level });
  for (const game of ["gardiens", "duel", "camping"]) {
    assertSays([game, "replay", folder], 2, /This is a folder/);
    assertSays([game, "replay", join(folder, "ete.json")], 2, /missing\. Did you mean “Été\.json”/);
    assertSays([game, "replay", join(folder, "winter.json")], 2, /This file is missing\.\n$/);
  }
  assertSays(["gouter", "check", join(folder, "Été.json")], 2, /A map is a folder/);
  assertSays(
    ["camping", "check", join(folder, "Été.json")],
    2,
    /^error: .* another game.* It lacks: cards\.\n$/,
  );
});

test("a file may come through a pipe, however late", () => {
  const late = `(sleep 0.7; cat games/gardiens/data/levels/monde1-1.json) | ${program} gardiens check /dev/stdin`;
  assert.equal(spawnSync("sh", ["-c", late]).status, 0);
});

test("a card's PNG is decoded before it is accepted", (context) => {
  const folder = scratchFolder(context, { "cards.json": card });
  const png = readFileSync("games/gouter/data/maps/roule/thumb.png");
  writeFileSync(join(folder, "bob.png"), png);
  assertSays(["camping", "check", folder], 0, /^$/);
  writeFileSync(join(folder, "bob.png"), png.fill(0, png.length - 200, png.length - 100));
  assertSays(["camping", "check", folder], 2, /picture: The picture bob\.png is damaged/);
});

test("with no file, check reads all of the duel's data and of Camping's", () => {
  for (const game of ["duel", "camping"]) assertSays([game, "check"], 0, /^$/);
});

test("every command that reads a file passes on the advice about a misspelt key", (context) => {
  const spoilt = Object.entries({
    "levels/mien.json": level.replace('"monde1-1"', '"mien"'),
    "numbers.json": read("gardiens/data/numbers.json"),
    "looks/looks.json": read("gardiens/data/looks.json"),
    "gardiens.txt": read("gardiens/tests/fixtures/recording_format_1.json"),
    "duel.txt": read("duel/tests/fixtures/recording_format_1.json"),
    "camping.txt": read("camping/tests/fixtures/recording_format_1.json"),
    "cards.txt": card.replace("bob", "tent"),
    "lesson.txt": read("duel/data/lesson.json"),
  });
  const folder = scratchFolder(
    context,
    Object.fromEntries(spoilt.map(([name, text]) => [name, withStrayKey(text)])),
  );
  const { map } = mapIn(context, withStrayKey);
  const clean = "games/gardiens/tests/fixtures/recording_format_1.json";
  for (const line of [
    "gardiens check @levels/mien.json",
    "gardiens check @looks",
    "gardiens simulate @levels/mien.json",
    "gardiens balance @levels/mien.json --games 1",
    "gardiens shot @levels/mien.json --size 64x64 --wave 0 -o @shot.png",
    "gardiens replay @gardiens.txt",
    "gardiens story @gardiens.txt",
    `gardiens replay ${clean} --numbers @numbers.json`,
    `gardiens story ${clean} --numbers @numbers.json`,
    "gouter check MAP",
    "gouter match --map MAP --players 3 --rounds 1 --round 1",
    "duel check @lesson.txt",
    "duel replay @duel.txt",
    "camping check @cards.txt",
    "camping match --cards @cards.txt --games 1 --players random,random",
    "camping replay @camping.txt",
  ]) {
    const args = line.split(" ").map((word) => (word === "MAP" ? map : word.replace("@", `${folder}/`)));
    assert.match(runProgram(args).stderr, advice, line);
  }
});

async function serve(context: TestContext, args: string[]) {
  const site = scratchFolder(context, { "index.html": "home" });
  const server = await startServer(program, ["serve", "--no-open", "--site", site, ...args], { env: {} });
  context.after(() => server.stop());
  return server;
}

test("a host is advised on its maps, and on a studio's file as soon as it is edited", async (context) => {
  const withMap = await serve(context, ["--data", mapIn(context, withStrayKey).data]);
  await fetch(`${withMap.address}api/gouter/workshop`);
  assert.match(await withMap.complaint, advice);

  const studio = scratchFolder(context);
  const withStudio = await serve(context, ["--studio", studio]);
  writeFileSync(join(studio, "looks.json"), withStrayKey(read("gardiens/data/looks.json")));
  await fetch(`${withStudio.address}gardiens/data/campaign.json`);
  assert.match(await withStudio.complaint, advice);
});

test("the routes that take a file refuse a misspelt key, or answer with the advice", async (context) => {
  const { address } = await serve(context, []);
  const post = async (route: string, body: unknown) => {
    const response = await fetch(`${address}api/${route}`, { method: "POST", body: JSON.stringify(body) });
    return `${response.status} ${await response.text()}`;
  };
  const recording = JSON.parse(read("gardiens/tests/fixtures/recording_format_1.json"));
  assert.match(await post("parties", { ...recording, prive: true }), /^400 .*prive/);
  const niveau = { ...recording.niveau, fromat: 1 };
  assert.match(await post("parties", { ...recording, niveau }), /^200 .*"advice".*niveau\.fromat/);

  const { map } = mapIn(context, withStrayKey);
  const parcel = Object.fromEntries(
    ["map.json", "terrain.png"].map((name) => [name, readFileSync(join(map, name), "base64")]),
  );
  assert.match(await post("gouter/workshop/read", parcel), /^200 .*fromat/);
  assert.match(await post("gouter/workshop/install", parcel), /^200 .*"advice".*fromat/);
  assert.match(await post("gouter/workshop/install", { ...parcel, "thunb.png": "" }), /^400 .*thunb\.png/);
});
