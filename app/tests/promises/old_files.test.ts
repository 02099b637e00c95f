// What users stored with the first release opens whole. "Whole" is: no error, no advice (which a key that is no
// longer read would get), and the same values. The games' own tests open the other fixtures.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { scratchFolder } from "../../../scripts/lib/scratch_folder";
import { startServer } from "../../../scripts/lib/server";
import { filesUnder } from "./sources";
import { alter, copyInto, fixture, program, type, workspace } from "./workspace";

const studio = fixture("gardiens", "studio_format_1");
const jsonIn = (file: string) => JSON.parse(readFileSync(file, "utf8").replace(/^\s*\/\/.*/gm, ""));
const digestOf = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** Runs lines that must succeed and say nothing on standard error. */
function terminal(folder: string, recre = program) {
  const text = async (line: string) => {
    const { status, stdout, stderr } = await type(line, folder, recre);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: "" }, line);
    return stdout;
  };
  return { text, json: async (line: string) => JSON.parse(await text(`${line} --json`)) };
}

/** A copy of the program, whose data is today's with `replacements` laid over it. */
function otherRelease(context: TestContext, replacements: Record<string, string> = {}) {
  const root = scratchFolder(context);
  copyInto(root, { "bin/recre": program });
  for (const owner of [
    "app",
    "engine",
    "server",
    "games/gardiens",
    "games/gouter",
    "games/duel",
    "games/camping",
  ])
    copyInto(root, { [`share/${owner.replace("games/", "")}`]: `${owner}/data` });
  const share = join(root, "share");
  copyInto(share, replacements);
  const folder = workspace(context);
  return { share, folder, ...terminal(folder, join(root, "bin/recre")) };
}

/** A later release may add fields, and characters. */
function assertHolds(actual: unknown, expected: unknown, path = "") {
  if (typeof expected !== "object" || expected === null) return assert.equal(actual, expected, path);
  if (Array.isArray(expected)) assert.equal((actual as unknown[])?.length, expected.length, path);
  for (const [key, value] of Object.entries(expected))
    assertHolds((actual as Record<string, unknown>)?.[key], value, `${path}.${key}`);
}

test("every recording reaches its pinned end, though each game has been retuned since", async (context) => {
  const { share, folder, json } = otherRelease(context);
  const freshGames = () =>
    Promise.all([
      json("recre gardiens simulate my-level.json"),
      json("recre duel match --players greedy,greedy --games 1 --sorcerers 1 --record a.json").then(() =>
        json("recre duel replay a.json"),
      ),
      json("recre camping match --players aggressive,easy --games 1 --record b.json").then(() =>
        json("recre camping replay b.json"),
      ),
    ]);
  const before = await freshGames();
  alter(join(share, "gardiens/numbers.json"), /"(pv|degats|prime)": \d+(?=,)/g, '"$1": 30');
  alter(join(share, "gardiens/levels/arene-pixel.json"), /"or": \d+/, '"or": 999');
  alter(join(share, "duel/figures.json"), /"life": \d+/g, '"life": 3');
  alter(join(share, "duel/cards.json"), /"cost": \d+/g, '"cost": 1');
  alter(join(share, "camping/cards.json"), /"value": \d+/g, '"value": 1');
  alter(join(share, "camping/tuning.json"), /"highSeasonTurn": \d+/, '"highSeasonTurn": 5');
  for (const [index, { hash }] of (await freshGames()).entries())
    assert.notEqual(hash, before[index].hash, "the retuning must matter");

  for (const [game, version, end] of [
    ["gardiens", 1, { waves: 32, kills: 833, gold: 15023, hash: "4a97c753cb2168ce" }],
    ["gardiens", 2, { waves: 25, kills: 671, gold: 6641, hash: "06b8cfc6873b8995" }],
    ["duel", 1, { moves: 237, wins: [1, 2], hash: "b9ab5ad4415155d5" }],
    ["camping", 1, { moves: 83, winner: "blue", hash: "0bae52cdd137e487" }],
  ] as const) {
    copyInto(folder, { "old.json": fixture(game, `recording_format_${version}.json`) });
    assertHolds(await json(`recre ${game} replay old.json`), { ...end, diverged: false }, game);
  }
});

test("a game downloaded from a server keeps its label", async (context) => {
  const folder = workspace(context);
  copyInto(folder, { "old.json": fixture("gardiens", "recording_format_2_downloaded.json") });
  assertHolds(await terminal(folder).json("recre gardiens story old.json"), {
    games: [
      { id: "0123456789abcdef", date: "2026-12-25T06:41:08Z", nickname: "Zoé", hash: "cf263d75bb26f9a4" },
    ],
  });
});

test("a level keeps each of its values, every name that it may use, and the defaults", async (context) => {
  const folder = workspace(context);
  const files = ["full-level.json", "my-studio/levels/tous-les-noms.json", "my-level.json"];
  const checked = await terminal(folder).json(`recre gardiens check ${files.join(" ")}`);
  for (const [index, file] of files.entries())
    assertHolds(checked[index].level, jsonIn(join(folder, file)), file);
  const group = { ecart: 1, delai: 0, force: 1 };
  assertHolds(checked[2].level, {
    ...{ difficulte: "normal", ambiance: "doree", decor: { graine: 1, arbres: 0.05 } },
    ...{ survie: false, pouvoirs: false, benedictions: false, heros: false },
    gardiens: { braise: 1, prisme: 1 },
    vagues: [[group], [group]],
  });
});

test("a studio's numbers, names, campaign, art and sound are all still read", async (context) => {
  const { folder, text, json } = otherRelease(context, { gardiens: studio });
  await text("recre gardiens simulate la-mare --record new.json");
  assertHolds(jsonIn(join(folder, "new.json")).chiffres, jsonIn(`${studio}/numbers.json`));
  assert.match(await text("recre gardiens story new.json"), /Flammèche/);
  await json("recre gardiens shot tous-les-noms --style pixel --size 64x64 -o a.png");
  await text("recre gardiens audio --music victory -o a.wav");
  const wav = readFileSync(join(folder, "a.wav"));
  const [bytesPerSecond, fourBarsAt120] = [wav.readUInt32LE(28), 8];
  assert.ok(Math.abs(wav.length / bytesPerSecond - fourBarsAt120) < 1, "the studio's own tempo");
});

test("each file of a studio opens alone, in a release that has more characters", async (context) => {
  const { share, folder, json } = otherRelease(context);
  for (const name of ["numbers.json", "characters.json", "looks.json"]) {
    const file = join(share, "gardiens", name);
    const data = jsonIn(file);
    data.gardiens.nouveau = data.gardiens.braise;
    data.monstres.nouvelle = data.monstres.gluant;
    if (data.benedictions) data.benedictions.neuve = Object.values(data.benedictions)[0];
    writeFileSync(file, JSON.stringify(data));
  }
  alter(join(share, "gardiens/campaign.json"), '"defile": [', '"defile": ["nouveau", ');
  alter(join(share, "gardiens/levels/monde1-2.json"), '"type": "gluant"', '"type": "nouvelle"');
  copyInto(folder, { "site/index.html": "web/index.html", "site/service_worker.js": "web/index.html" });

  for (const [index, file] of filesUnder(studio).entries()) {
    const path = file.slice(studio.length + 1);
    const own = join(folder, `studio-${index}`);
    copyInto(own, { [path]: file, levels: `${studio}/levels` });
    await json(`recre export --studio studio-${index} --site site -o out-${index}`);
    // An export leaves out a file that is the same as the built-in one.
    const read = [join(folder, `out-${index}/gardiens/data`, path), join(share, "gardiens", path)].find(
      existsSync,
    );
    assertHolds(jsonIn(read ?? ""), jsonIn(file), path);
  }
});

test("a map keeps each of its values, its cake, and the default colours and speeds", async (context) => {
  const data = scratchFolder(context);
  const [full, plain] = [fixture("gouter", "map_format_1"), fixture("gouter", "map_format_1_defaults")];
  copyInto(data, { "gouter/maps/a": full, "gouter/maps/b": plain });
  const server = await startServer(program, ["serve", "--no-open", "--site", "web", "--data", data]);
  context.after(() => server.stop());
  const open = async (id: string) => {
    const { errors, advice, value } = await (
      await fetch(`${server.address}api/gouter/workshop/map?id=${id}`)
    ).json();
    assert.deepEqual([errors, advice], [[], []], id);
    return value;
  };
  const colours = ["000000", "F2C46D", "5A3A22", "FFFFFF", "D93A5B", "C8964B", "E08A1E", "B57EDC", "B9A06A"];
  const { materialPalette, ...sheet } = jsonIn(`${full}/map.json`);
  const [first, second] = [await open("tous-les-champs"), await open("tout-simple")];
  assertHolds(first.sheet, sheet);
  assertHolds(second.sheet, {
    materialPalette: {
      ...Object.fromEntries(colours.map((colour, id) => [`#${colour}`, id])),
      "#8899AA": 255,
    },
    custard: { startY: 1000, speed: 2.5, finalRushSpeed: 8 },
    items: { interval: [6, 12], weights: { candle: 3, smarties: 2, whisk: 1 } },
    modifiers: [],
  });
  assert.deepEqual([digestOf(first.runs), digestOf(second.runs)], ["dabcd789a4471729", "fd78e5fb0f3bcf33"]);
});

test("a built-in map that comes later takes no id that a user's may have", () => {
  const first = ["crepes", "gateau-etages", "mille-feuille", "piece-montee", "roule", "tarte-fruits"];
  const later = readdirSync("games/gouter/data/maps").filter(
    (id) => !first.includes(id) && !id.startsWith("recre-"),
  );
  assert.deepEqual(
    later,
    [],
    'Start its id with "recre-": a host leaves out its own map when the id is taken.',
  );
});

test("Goûtermageddon's materials, characters, tuning, effects and sounds are all still read", async (context) => {
  const { text } = otherRelease(context, { gouter: fixture("gouter", "data_format_1") });
  assert.match(await text("recre gouter match --map my-map --rounds 1 --round 1 --pause 1"), /The Tomcat/);
  await text("recre gouter shot my-map --players 1 --at 0 --size 64x64 -o a.png");
  await text("recre gouter audio --effect dig:crisp -o a.wav");
});

test("the duel's cards, figures and numbers open together, and each beside today's others", async (context) => {
  const folder = workspace(context);
  const { json } = terminal(folder);
  const cards: { id: string }[] = await json("recre duel cards my-duel");
  const written = jsonIn(join(folder, "my-duel/cards.json")).cards;
  assertHolds(
    cards,
    Object.entries<{ name: object; cost: number; family: string }>(written).map(
      ([id, { name, cost, family }]) => ({ id, name, cost, family }),
    ),
  );
  await json("recre duel check my-duel/cards.json my-duel/figures.json my-duel/numbers.json");
});

test("every key of the duel's stagings and props is still read", async (context) => {
  const { share, text } = otherRelease(context, { duel: fixture("duel", "content_format_1") });
  copyInto(share, { duel: fixture("duel", "stage_format_1") });
  await text("recre duel shot --spells fireball --frames 1 --quality economy --size 64x64 -o a.png");
});

test("a deck keeps its cards, its own picture and every built-in one, and a tuning its numbers", async (context) => {
  const tuning = fixture("camping", "data_format_1/tuning.json");
  const { folder, text, json } = otherRelease(context, { "camping/tuning.json": tuning });
  copyInto(folder, { deck: fixture("camping", "deck_format_1") });
  const [{ cards }] = await json("recre camping check deck/cards.json");
  const values = jsonIn(join(folder, "deck/cards.json")).map(
    ({ category, picture, value }: Record<string, unknown>) => ({
      category,
      value,
      picture: picture === "zoe" ? "zoe.png" : picture,
    }),
  );
  assertHolds(cards, values);
  await text("recre camping match --players easy,easy --games 1 --cards deck/cards.json --record new.json");
  const { format, ...numbers } = jsonIn(tuning);
  assertHolds(jsonIn(join(folder, "new.json")).tuning, numbers);
});

test("the database gives its scores and its games, also from a backup", async (context) => {
  const folder = workspace(context);
  const { json } = terminal(folder);
  await json("recre backup copy");
  assertHolds(await json("recre gardiens scores list --season 1 --data copy"), {
    scores: [{ nickname: "Zoé", waves: 18, kills: 477, date: "2026-12-25T06:41:08Z" }],
  });
  const server = await startServer(program, [
    "serve",
    "--no-open",
    "--site",
    "web",
    "--data",
    join(folder, "copy"),
  ]);
  context.after(() => server.stop());
  const game = await fetch(`${server.address}api/parties?id=56773607e4ac3909`);
  writeFileSync(join(folder, "kept.json"), await game.text());
  assertHolds(await json("recre gardiens replay kept.json"), { waves: 18, kills: 477, diverged: false });
});
