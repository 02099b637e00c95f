// `recre gardiens story`, and `--numbers`: from files, and from servers started here on loopback.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";
import { play, serve, upload } from "./online_server";

interface Run {
  status: unknown;
  stdout: string;
  stderr: string;
}

/** Not synchronous, so that a server in this process can answer. */
function gardiens(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Run> {
  return new Promise((resolve) => {
    execFile("build/bin/recre", ["gardiens", ...args], { env, timeout: 60_000 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const jsonOf = async (args: string[]) => JSON.parse((await gardiens([...args, "--json"])).stdout);
const read = (file: string) => readFileSync(file, "utf8");
const numbersFile = "games/gardiens/data/numbers.json";

async function record(folder: string, level: string, player: string): Promise<string> {
  const file = join(folder, `${level} ${player}.json`);
  await gardiens(["simulate", level, "--player", player, "--record", file]);
  return file;
}

async function impostor(context: TestContext, answer: RequestListener) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close());
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test("a game is told whole, in either language, and as JSON", async (context) => {
  const file = await record(scratchFolder(context), "arene-pixel", "expert");
  const outcome = await jsonOf(["replay", file]);
  const [game] = (await jsonOf(["story", file])).games;
  assert.deepEqual(
    [game.hash, game.lost.wave, game.byWave.length],
    [outcome.hash, outcome.waves + 1, outcome.waves + 1],
  );
  assert.deepEqual(
    [game.defence.length > 0, game.blessings[0].left.length, game.deeds.combos > 0],
    [true, 2, true],
  );

  const english = await gardiens(["story", file]);
  const french = await gardiens(["story", file], { LANG: "fr_FR.UTF-8" });
  assert.deepEqual([english.status, english.stderr], [0, ""]);
  for (const topic of [
    "lost at wave",
    "Got in",
    "Defence",
    "Blessing taken",
    "Combos",
    "Hero",
    "Damage",
    "Reach",
  ])
    assert.ok(english.stdout.includes(topic), topic);
  assert.match(french.stdout, /perdu à la vague.*Défense.*Bénédiction prise.*Percée/s);
  assert.doesNotMatch(english.stdout + french.stdout, /story-|[{}]/);
});

test("a folder is summed up by level, less what is broken or diverges", async (context) => {
  const folder = scratchFolder(context, { "notes.txt": "not a game" });
  const won = await record(folder, "monde1-3", "good");
  await record(folder, "monde1-3", "braise-misplaced");
  await record(folder, "monde1-1", "good");
  const tally = async (...more: string[]) =>
    (await jsonOf(["story", folder, ...more])).summary.map(
      ({ level, won, lost }: Record<string, unknown>) => [level, won, lost],
    );
  assert.deepEqual(await tally("--level", "Monde1-3"), [["monde1-3", 1, 1]]);
  const whole = await gardiens(["story", folder, "--numbers", numbersFile], { LANG: "fr_FR.UTF-8" });
  assert.deepEqual([whole.status, whole.stdout.match(/BILAN/g)?.length], [0, 2]);
  assert.doesNotMatch(whole.stdout, /story-|[{}]/);

  writeFileSync(won, read(won).replace('"graine":1,"pas"', '"graine":2,"pas"'));
  assert.equal((await gardiens(["story", folder])).status, 1);
  writeFileSync(join(folder, "cut.json"), read(won).slice(0, 500));
  const run = await gardiens(["story", folder]);
  assert.equal(run.status, 2);
  assert.match(run.stderr, /cut.json/);
  assert.deepEqual(await tally(), [
    ["monde1-1", 1, 0],
    ["monde1-3", 0, 1],
  ]);
});

test("a player's words cannot drive the terminal", async (context) => {
  const file = await record(scratchFolder(context), "monde1-1", "good");
  const game = JSON.parse(read(file));
  const trick = "<b>\u001b[2J\u009b\r\nZoé";
  writeFileSync(
    file,
    JSON.stringify({ ...game, pseudo: trick, navigateur: trick, niveau: { ...game.niveau, nom: trick } }),
  );
  const { stdout } = await gardiens(["story", file, file]);
  assert.match(stdout, /<b>.\[2J.+Zoé/);
  assert.doesNotMatch(stdout.replaceAll("\n", ""), /\p{Cc}/u);
});

test("--numbers takes the same decisions again, whatever the order of the cast", async (context) => {
  const numbers = JSON.parse(read(numbersFile));
  const reversed = { ...numbers, gardiens: Object.fromEntries(Object.entries(numbers.gardiens).reverse()) };
  const folder = scratchFolder(context, {
    "reversed.json": JSON.stringify(reversed),
    "hard.json": read(numbersFile).replace('"pv": 44', '"pv": 440'),
    "wrong.json": read(numbersFile).replace('"pv": 44', '"pv": -1'),
    "renamed.json": read(numbersFile).replaceAll('"grondin"', '"rocher"'),
  });
  const file = await record(folder, "monde1-3", "good");
  const under = (name: string) => [file, "--numbers", join(folder, name)];

  const same = await jsonOf(["replay", file, "--numbers", numbersFile]);
  assert.deepEqual(
    [same.whatIf.hash, same.whatIf.departures],
    [same.hash, { late: 0, dropped: 0, replaced: 0 }],
  );
  const { whatIf } = await jsonOf(["replay", ...under("reversed.json")]);
  assert.deepEqual([whatIf.steps, whatIf.gold], [same.steps, same.gold]);
  const [hard] = (await jsonOf(["story", ...under("hard.json")])).games;
  assert.deepEqual([hard.won, hard.whatIf.lost.wave], [true, 1]);
  assert.match((await gardiens(["story", ...under("hard.json")])).stdout, /Result +won +lost at wave 1/);

  for (const command of ["story", "replay"]) {
    const wrong = await gardiens([command, ...under("wrong.json")]);
    assert.deepEqual([wrong.status, wrong.stdout], [2, ""]);
    assert.match(wrong.stderr, /wrong.json: monstres.gluant.pv/);
    assert.match((await gardiens([command, ...under("renamed.json")])).stderr, /grondin/);
  }
});

test("a server that is not ours, or is gone, gets a clear error", async (context) => {
  const asked: string[] = [];
  const { server, address } = await impostor(context, ({ url = "" }, response) => {
    asked.push(url);
    const [, place] = url.split("/");
    if (place === "moved") response.writeHead(302, { Location: "/elsewhere" }).end();
    else if (place === "rude") response.writeHead(500).end(JSON.stringify({ erreur: "\u001b[2Jno" }));
    else response.end(place === "endless" ? " ".repeat(2_000_000) : "<html>");
  });
  for (const [place, cause] of [
    ["page", /does not give a list/],
    ["moved", /answers 302/],
    ["rude", /refuses \(500\): \uFFFD\[2Jno/],
    ["endless", /over 1024 KB/],
  ] as const) {
    const run = await gardiens(["story", "--server", `${address}/${place}`, "--niveau", "a&b"]);
    assert.deepEqual([run.status, run.stdout], [2, ""]);
    assert.match(run.stderr, cause);
    assert.equal(asked.at(-1), `/${place}/api/parties?combien=30&niveau=a%26b`);
  }
  await new Promise((closed) => server.close(closed));
  assert.match((await gardiens(["story", "--server", address])).stderr, /does not answer/);
  assert.match(
    (await gardiens(["story", "--server", pathToFileURL(scratchFolder(context)).href])).stderr,
    /Unsupported protocol/,
  );
});

test("a server's games are told, by level, by id, or its trials", async (context) => {
  const server = await serve(context, scratchFolder(context));
  const busy = play("expert");
  const id = await upload(server, busy, { pseudo: "Zoé", cle: "0123-4567" });
  await upload(server, play("good", "monde1-1"), { pseudo: "Léo" });
  await upload(server, play("braise"), { pseudo: "Test", essai: true });
  await upload(server, play("good"), { pseudo: "Secret", privee: true });
  const from = ["story", "--server", server.address];
  const players = async (...more: string[]) =>
    (await jsonOf([...from, ...more])).games.map(({ nickname }: { nickname: string }) => nickname);
  assert.deepEqual(await players(), ["Léo", "Zoé"]);
  assert.deepEqual(await players("--count", "1"), ["Léo"]);
  assert.deepEqual(await players("--niveau", "arene-pixel"), ["Zoé"]);
  for (const flag of ["--trials", "--essai"]) assert.deepEqual(await players(flag), ["Test"]);

  const one = await gardiens([...from, "--id", id]);
  assert.deepEqual([one.status, one.stderr], [0, ""]);
  assert.match(one.stdout, new RegExp(`lost at wave ${busy.waves + 1}.*Zoé`, "s"));
  assert.match((await gardiens([...from, "--partie", "nothing"])).stderr, /refuses \(404\)/);
  assert.match((await gardiens([...from, "--niveau", "monde3-4"])).stdout, /No game/);
});
