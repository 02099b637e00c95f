// The real server, as its players and its host meet it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";
import { arena, ask, nicknames, play, rank, recre, serve, serveArguments, upload } from "./online_server";

const [best, second, third] = [play("good"), play("misplaced"), play("no-upgrades")];

const bytesIn = (folder: string) =>
  readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), "latin1"))
    .join();

test("a recorded game is uploaded, ranked, and comes back as a file that replays", async (context) => {
  const data = scratchFolder(context);
  const server = await serve(context, data, []);
  assert.deepEqual((await ask(server, "server.json")).value, { format: 1, address: "./" });
  const { partie, value } = await rank(server, best, "Zoé");
  assert.deepEqual([value.place, value.total, value.saison], [1, 1, 1]);

  const file = join(data, "download.json");
  writeFileSync(file, await (await fetch(`${server.address}api/parties?id=${partie}`)).text());
  const { status, stdout, stderr } = recre("gardiens", "replay", file, "--json");
  assert.deepEqual([status, stderr, JSON.parse(stdout).waves], [0, "", best.waves]);
});

test("by default an address may send 6 scores and 30 visits a minute", async (context) => {
  const server = await serve(context, scratchFolder(context), []);
  for (const [route, allowed] of [
    ["scores", 6],
    ["parties", 12],
    ["visites", 30],
  ] as const) {
    for (let sent = 0; sent < allowed; sent++)
      assert.equal((await ask(server, `api/${route}`, {})).status, 400);
    assert.equal((await ask(server, `api/${route}`, {})).status, 429, route);
  }
});

test("a running server sees at once what the host removes and starts", async (context) => {
  const data = scratchFolder(context);
  const server = await serve(context, data);
  const scores = (...args: string[]) => recre("gardiens", "scores", ...args, "--data", data);
  const cheat = await rank(server, best, "Tricheur");
  const rude = await rank(server, second, "GrosMot");
  await rank(server, third, "Zoé");
  const unranked = await upload(server, third, { pseudo: "grosmot" });
  assert.equal((await nicknames(server)).length, 3);

  const listed: { id: number; nickname: string }[] = JSON.parse(scores("list", "--json").stdout).scores;
  assert.equal(scores("remove", `${listed.find(({ nickname }) => nickname === "Tricheur")?.id}`).status, 0);
  assert.equal((await ask(server, `api/parties?id=${cheat.partie}`)).status, 404);
  assert.equal(scores("forget", "GROSMOT").stdout, "Scores removed: 1. Games made anonymous: 2.\n");
  assert.deepEqual(await nicknames(server), ["Zoé"]);
  for (const id of [rude.partie, unranked])
    assert.equal((await ask<{ pseudo: string }>(server, `api/parties?id=${id}`)).value.pseudo, "");
  assert.doesNotMatch(bytesIn(data), /grosmot|tricheur/i);

  assert.equal(scores("new-season").stdout, `Season 2 has begun in ${arena}.\n`);
  assert.deepEqual(await nicknames(server), []);
  assert.deepEqual(await nicknames(server, `arene=${arena}&saison=1`), ["Zoé"]);
  assert.match(scores("list", "--season", "1").stdout, /season 1.*\nPlace.*\n1 .* Zoé\n$/);
  assert.equal((await rank(server, best, "Léa")).value.saison, 2);
});

test("a host's mistake is named, and makes no database", async (context) => {
  const data = scratchFolder(context);
  await serve(context, data);
  const typo = join(data, "typo");
  for (const [args, complaint] of [
    [["gardiens", "scores", "list", "--data", typo], /typo: No server has left data/],
    [
      ["gardiens", "scores", "list", "lune", "--data", data],
      /"lune" is unknown. The choices are: arene-pixel/,
    ],
    [["gardiens", "scores", "list", "--season", "2", "--data", data], /this is season 1/],
    [["gardiens", "scores", "remove", "7", "--data", data], /No score has the id 7/],
    [["gardiens", "scores", "forget", "Personne", "--data", data], /nickname “Personne”/],
    [["gardiens", "scores", "new-season", "lune", "--data", data], /lune/],
    [["backup", typo, "--data", typo], /No server has left data/],
    [["backup", data, "--data", data], /data folder itself/],
    [[...serveArguments(typo), "--origin", "example.org"], /--origin takes/],
    [[...serveArguments(typo), "--proxy", "nginx"], /--proxy takes an IP/],
    [[...serveArguments(typo), "--country-header", "X-Country"], /requires --proxy/],
  ] as const) {
    const { status, stdout, stderr } = recre(...args);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, args.join(" "));
    assert.match(stderr, complaint);
  }
  assert.ok(!existsSync(typo));
});

test("a backup made while the server writes is a data folder with all that came before", async (context) => {
  const [data, copy] = [scratchFolder(context), join(scratchFolder(context), "monday")];
  const server = await serve(context, data);
  await rank(server, best, "Zoé");
  await ask(server, "api/visites", { page: "accueil" });
  assert.equal(recre("backup", copy, "--data", data).status, 0);
  await rank(server, third, "Léa");
  const uploads = Array.from({ length: 20 }, (_, index) => upload(server, third, { pseudo: `${index}` }));
  await uploads[0];
  assert.equal(recre("backup", copy, "--data", data).status, 0);
  await Promise.all(uploads);

  const restored = await serve(context, copy);
  assert.deepEqual(await nicknames(restored), ["Zoé", "Léa"]);
  const { value } = await ask<{ jours: { visiteurs: number }[] }>(restored, "api/visites?jours=2");
  assert.equal(
    value.jours.reduce((sum, day) => sum + day.visiteurs, 0),
    1,
  );
});

test("nicknames of HTML, SQL and terminal escapes stay text, in answers and at the terminal", async (context) => {
  const data = scratchFolder(context);
  const server = await serve(context, data);
  await rank(server, best, "<script>x()");
  await rank(server, second, "';DROP TABLE x--");
  await rank(server, third, "\u001b[2J\u009b1m\r\nX: \u202e{id}");
  const expected = ["';DROP TABLE x--", "<script>x()", "[2J1m X: {id}"];
  assert.deepEqual((await nicknames(server)).sort(), expected);
  const response = await fetch(`${server.address}api/scores?arene=${arena}`);
  assert.match(response.headers.get("content-type") ?? "", /^application\/json/);
  assert.equal(response.headers.get("x-content-type-options"), "nosniff");

  const { stdout } = recre("gardiens", "scores", "list", "--data", data);
  for (const nickname of expected) assert.ok(stdout.includes(`  ${nickname}\n`), nickname);
  const { stderr } = recre("gardiens", "scores", "forget", "\u001b[31m' OR 1=1--", "--data", data);
  assert.ok(stderr.includes("\ufffd[31m' OR 1=1--"), stderr);
  assert.equal((await nicknames(server)).length, 3);
});

test("malformed, oversized and deeply nested bodies get a 4xx, while slow ones hold nobody up", async (context) => {
  const server = await serve(context, scratchFolder(context));
  const slowClients = Array.from({ length: 50 }, () =>
    connect(Number(new URL(server.address).port), "127.0.0.1"),
  );
  for (const client of slowClients) {
    client.on("error", () => {});
    await new Promise((sent) =>
      client.write("POST /api/parties HTTP/1.1\r\nContent-Length: 9999\r\n\r\n{", sent),
    );
  }

  const malformed = ["", "{", "null", "[]", '"text"', "\u0000\u00ff", '{"a":1e999}', "[".repeat(2000)];
  for (const route of ["api/parties", "api/scores", "api/visites"]) {
    for (const body of malformed) {
      const { status, value } = await ask(server, route, body);
      assert.deepEqual([status, typeof value.erreur], [400, "string"], `${route} ${body}`);
    }
    const { status, value } = await ask(server, route, " ".repeat(500 * 1024 + 1));
    assert.deepEqual([status, value.code], [413, "body-too-large"]);
  }
  assert.match((await ask(server, "api/parties", '{"a":'.repeat(100_000))).value.erreur ?? "", /18/);
  assert.equal(
    (await ask(server, "api/parties", JSON.stringify(best.recording).padEnd(490 * 1024))).status,
    200,
  );
  assert.equal((await rank(server, best, "Zoé")).status, 200);

  const [patient] = slowClients;
  assert.ok(patient);
  patient.write(" ".repeat(9998));
  assert.match(String(await once(patient, "data")), /^HTTP\/1.1 400 /);
  for (const client of slowClients) client.destroy();
});

test("no address is written to the data folder", async (context) => {
  const data = scratchFolder(context);
  const server = await serve(context, data, ["--proxy", "127.0.0.1", "--country-header", "X-Country"]);
  const headers = { "X-Forwarded-For": "203.0.113.77", "X-Country": "BE" };
  for (const [route, body] of [
    ["visites", { page: "accueil", source: "203.0.113.77" }],
    ["parties", third.recording],
  ] as const)
    assert.ok(
      (await fetch(`${server.address}api/${route}`, { method: "POST", headers, body: JSON.stringify(body) }))
        .ok,
    );
  assert.match(
    JSON.stringify((await ask(server, "api/visites?jours=2")).value),
    /"pays":{"BE":1}.*"paysConnus":true/,
  );
  assert.doesNotMatch(bytesIn(data), /203\.0\.113|127\.0\.0/);
});
